#pragma once

#include <troupe/core/math_in_doubles.hpp>
#include <troupe/platform/exact_floats.hpp>

/// Functions that give the same bits on every machine, unlike those of <cmath>. Angles are in radians.
namespace troupe::math {

inline constexpr float pi = 3.14159265358979323846F;

/// Converts between degrees and radians.
constexpr float radians(float degrees) { return degrees * (pi / 180); }
constexpr float degrees(float radians) { return radians * (180 / pi); }

/// Each is within one unit in the last place of the exact result, and treats zeros, infinities and NaN as <cmath> does.
TROUPE_INLINE float sin(float x) { return static_cast<float>(detail::doubles::sin(x)); }
TROUPE_INLINE float cos(float x) { return static_cast<float>(detail::doubles::cos(x)); }
TROUPE_INLINE float tan(float x) { return static_cast<float>(detail::doubles::sin(x) / detail::doubles::cos(x)); }
TROUPE_INLINE float asin(float x) {
  return static_cast<float>(detail::doubles::atan2(x, detail::doubles::otherLeg(x)));
}
TROUPE_INLINE float acos(float x) {
  return static_cast<float>(detail::doubles::atan2(detail::doubles::otherLeg(x), x));
}
TROUPE_INLINE float atan(float x) { return static_cast<float>(detail::doubles::atan2(x, 1)); }
TROUPE_INLINE float atan2(float y, float x) { return static_cast<float>(detail::doubles::atan2(y, x)); }
TROUPE_INLINE float exp(float x) { return static_cast<float>(detail::doubles::exp(x)); }
TROUPE_INLINE float log(float x) { return static_cast<float>(detail::doubles::log(x)); }
TROUPE_INLINE float pow(float base, float exponent) { return static_cast<float>(detail::doubles::pow(base, exponent)); }

}  // namespace troupe::math
