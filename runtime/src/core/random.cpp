#include <fmt/format.h>

#include <algorithm>
#include <bit>
#include <troupe/core/error.hpp>
#include <troupe/core/random.hpp>

#include "core/hash.hpp"

namespace troupe {

Rng::Rng(std::uint64_t seed) {
  const std::array halves{detail::mixBits(seed + detail::goldenStep), detail::mixBits(seed + 2 * detail::goldenStep)};
  state_ = std::bit_cast<decltype(state_)>(halves);
}

std::uint32_t Rng::next() {
  auto& [a, b, c, d] = state_;
  const std::uint32_t result = std::rotl(b * 5, 7) * 9;
  const std::uint32_t shifted = b << 9U;
  c ^= a;
  d ^= b;
  b ^= c;
  a ^= d;
  c ^= shifted;
  d = std::rotl(d, 11);
  return result;
}

float Rng::uniform() { return static_cast<float>(next() >> 8U) * 0x1p-24F; }

float Rng::uniform(float low, float high) {
  const float value = low + (high - low) * uniform();
  return low <= high ? std::min(value, high) : std::max(value, high);  // Rounding can overshoot.
}

Vec3 Rng::inBox(Vec3 low, Vec3 high) {
  return {uniform(low.x, high.x), uniform(low.y, high.y), uniform(low.z, high.z)};
}

std::int32_t Rng::integer(std::int32_t low, std::int32_t high) {
  if (low > high) throw Error(fmt::format("there is no whole number from {} to {}", low, high));
  // Draws beyond the last whole multiple of the count would favour the low numbers.
  constexpr std::int64_t draws = std::int64_t{1} << 32U;
  const std::int64_t count = std::int64_t{high} - low + 1;
  std::int64_t draw = next();
  while (draw >= draws - draws % count) draw = next();
  return static_cast<std::int32_t>(low + draw % count);
}

}  // namespace troupe
