#pragma once

#include <array>
#include <bit>
#include <cstddef>

namespace troupe::detail {

/// Unlike `==`, this tells 0 from -0, as the hash does. `T` has no padding.
template <class T>
bool sameBits(const T& a, const T& b) {
  using Bits = std::array<std::byte, sizeof(T)>;
  return std::bit_cast<Bits>(a) == std::bit_cast<Bits>(b);
}

}  // namespace troupe::detail
