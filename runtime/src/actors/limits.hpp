#pragma once

#include <cmath>
#include <troupe/state/packing.hpp>

#include "core/text.hpp"

// What levels and commands may ask for. Each rule has the words that complete "... must be".
namespace troupe::detail {

inline constexpr std::uint32_t maxActors = 2'000'000;
/// A world can hold several levels, and what they spawn. A save of this many would pass the limit of its file first.
inline constexpr std::uint32_t maxSavedActors = 5'000'000;
inline constexpr Step maxStep{std::int64_t{1} << 53U};
inline constexpr float maxCoordinate = 1'000'000;

inline constexpr std::string_view placeRule = "within 1000000 m of the origin on each axis";
inline bool isPlace(Vec3 v) {
  return std::abs(v.x) <= maxCoordinate && std::abs(v.y) <= maxCoordinate && std::abs(v.z) <= maxCoordinate;
}

inline constexpr std::string_view rotationRule = "a quaternion that is not zero";
inline bool isRotation(Quat q) { return faultsIn(q) == 0 && q != Quat{0, 0, 0, 0}; }

inline constexpr std::string_view positiveRule = "more than 0";
inline bool isPositive(float x) { return std::isfinite(x) && x > 0; }
inline bool isScale(Vec3 v) { return isPositive(v.x) && isPositive(v.y) && isPositive(v.z); }

inline constexpr std::string_view amountRule = "at least 0";
inline bool isAmount(float x) { return std::isfinite(x) && x >= 0; }

/// A `#` would make a name look like `Class#id`.
inline constexpr std::string_view actorNameRule = "text without \"#\" or control characters";
inline bool isActorName(std::string_view text) { return isValidName(text) && text.find('#') == std::string_view::npos; }

}  // namespace troupe::detail
