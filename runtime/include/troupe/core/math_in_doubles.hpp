#pragma once

#include <bit>
#include <cmath>
#include <cstdint>
#include <limits>
#include <numbers>
#include <troupe/platform/compiler.hpp>

// What troupe::math is made of. Each function takes floats, and works in doubles with only the operations that IEEE 754
// defines exactly, so its error is a small part of a float's last place. None has a table, a loop, a call or a cast to
// an integer, any of which would keep a compiler from vectorising the hook that it is in.
namespace troupe::detail::doubles {

using std::numbers::ln2, std::numbers::pi, std::numbers::sqrt2;
inline constexpr double infinity = std::numeric_limits<double>::infinity();
inline constexpr double notANumber = std::numeric_limits<double>::quiet_NaN();

/// A sum with it has no bits for a fraction, and has the whole number in its lowest.
inline constexpr double rounder = 0x1.8p52;

/// For numbers below 2^51.
TROUPE_INLINE double nearestWhole(double x) { return (x + rounder) - rounder; }
TROUPE_INLINE double nearestEven(double x) { return (x + 2 * rounder) - 2 * rounder; }
TROUPE_INLINE bool isOdd(double whole) { return nearestEven(whole) != whole; }

constexpr double factorial(int n) { return n > 1 ? n * factorial(n - 1) : 1; }

/// The sum of x^n / divisor(n), for each n from N to Last.
template <auto divisor, int Last, int N = 0>
TROUPE_INLINE double series(double x) {
  constexpr double coefficient = 1 / divisor(N);
  if constexpr (N == Last) {
    return coefficient;
  } else {
    return coefficient + x * series<divisor, Last, N + 1>(x);
  }
}

constexpr double oddNumber(int n) { return 2 * n + 1; }
constexpr double oddFactorial(int n) { return factorial(2 * n + 1); }

/// The sine of pi times the sum of these. Whole turns are taken off before any bit is lost, if the first two are exact.
TROUPE_INLINE double sinPi(double first, double second, double third) {
  first -= nearestEven(first);
  const double halfTurns = nearestWhole(first + second + third);
  const double angle = pi * (first - halfTurns + second + third);
  const double sine = angle * series<oddFactorial, 7>(-angle * angle);
  return isOdd(halfTurns) ? -sine : sine;
}

/// The sine of `size` and some half turns, for a size that is not negative.
TROUPE_INLINE double shiftedSin(double size, double halfTurns) {
  // 1/pi in pieces of 27 bits, whose products with a float are exact. With a huge float, the first give only whole
  // turns, and so are passed over. The third piece has all the bits that are left.
  const auto bySize = [size](double usual, double large, double larger, double largest) {
    return size < 0x1p51 ? usual : size < 0x1p78 ? large : size < 0x1p105 ? larger : largest;
  };
  const double first = size * bySize(0x1.45f3068p-2, 0x1.7272208p-28, 0x1.4a7f09cp-55, 0x1.5f47d48p-83);
  const double second = size * bySize(0x1.7272208p-28, 0x1.4a7f09cp-55, 0x1.5f47d48p-83, 0x1.4ddc0d8p-109);
  const double third =
      size * bySize(0x1.4a7f09d5f47d5p-55, 0x1.5f47d4d377037p-83, 0x1.4ddc0db629599p-109, 0x1.b14acc9e21c82p-136);
  return sinPi(first - nearestEven(first) + halfTurns, second, third);
}

TROUPE_INLINE double sin(double x) { return std::copysign(1.0, x) * shiftedSin(std::abs(x), 0); }
TROUPE_INLINE double cos(double x) { return shiftedSin(std::abs(x), 0.5); }

/// Of a right triangle whose longest side is 1.
TROUPE_INLINE double otherLeg(double leg) { return std::sqrt(1 - leg * leg); }

TROUPE_INLINE double atan2(double y, double x) {
  const bool isSteep = std::abs(y) > std::abs(x);
  const double rise = std::abs(isSteep ? x : y);
  const double run = std::abs(isSteep ? y : x);
  const double steepness = rise == run ? (run == 0 ? 0 : 1) : rise / run;  // Also of two zeros or infinities.
  // The angle is taken from the axis or from the diagonal, whichever is nearer.
  const bool isDiagonal = steepness > sqrt2 - 1;
  const double slope = isDiagonal ? (steepness - 1) / (steepness + 1) : steepness;
  const double fromAxis = (isDiagonal ? pi / 4 : 0) + slope * series<oddNumber, 11>(-slope * slope);
  const double fromX = isSteep ? pi / 2 - fromAxis : fromAxis;
  return std::copysign(std::copysign(1.0, x) < 0 ? pi - fromX : fromX, y);
}

TROUPE_INLINE double exp(double x) {
  x = x < -110 ? -110 : x > 90 ? 90 : x;  // Beyond these, a float is zero or infinite.
  const double doublings = nearestWhole(x * (1 / ln2));
  const auto scale = std::bit_cast<double>(std::bit_cast<std::uint64_t>(doublings + (rounder + 1023)) << 52U);
  return scale * series<factorial, 9>(x - doublings * ln2);
}

TROUPE_INLINE double log(double x) {
  // x is 2 to a power, times a number between the roots of a half and of two.
  const std::uint64_t exponentBits = std::bit_cast<std::uint64_t>(x * sqrt2) >> 52U;
  const double power = std::bit_cast<double>(exponentBits | std::bit_cast<std::uint64_t>(rounder)) - (rounder + 1023);
  const auto scale = std::bit_cast<double>(exponentBits << 52U);
  const double ratio = (x - scale) / (x + scale);
  const double usual = power * ln2 + 2 * ratio * series<oddNumber, 7>(ratio * ratio);
  return x > 0 ? (x < infinity ? usual : x) : x == 0 ? -infinity : notANumber;
}

TROUPE_INLINE double pow(double base, double exponent) {
  const double size = std::abs(base) == 1 && std::abs(exponent) == infinity ? 1 : exp(exponent * log(std::abs(base)));
  const double modest = std::abs(exponent) > 0x1p24 ? 0 : exponent;  // All larger floats are even.
  const bool isWhole = nearestWhole(modest) == modest;
  const double usual = isWhole                        ? (isOdd(modest) ? std::copysign(size, base) : size)
                       : base < 0 && base > -infinity ? notANumber
                                                      : size;
  return base == 1 || exponent == 0 ? 1 : usual;
}

}  // namespace troupe::detail::doubles
