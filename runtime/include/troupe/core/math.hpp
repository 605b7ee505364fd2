#pragma once

#include <troupe/core/exact_floats.hpp>

/// Functions that give the same bits on every machine, unlike those of <cmath>. Angles are in radians.
namespace troupe::math {

inline constexpr float pi = 3.14159265358979323846F;

/// Converts between degrees and radians.
constexpr float radians(float degrees) { return degrees * (pi / 180); }
constexpr float degrees(float radians) { return radians * (180 / pi); }

/// Each is within one unit in the last place of the exact result.
float sin(float x);
float cos(float x);
float tan(float x);
float asin(float x);
float acos(float x);
float atan(float x);
float atan2(float y, float x);
float exp(float x);
float log(float x);
float pow(float base, float exponent);

}  // namespace troupe::math
