#pragma once

#include <cstring>

namespace troupe::detail {

/// Unlike `==`, this tells 0 from -0, as the hash does. `T` has no padding.
template <class T>
bool sameBits(const T& a, const T& b) {
  return std::memcmp(&a, &b, sizeof(T)) == 0;  // NOLINT(bugprone-suspicious-memory-comparison): the bits are meant.
}

}  // namespace troupe::detail
