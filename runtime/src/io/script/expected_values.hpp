#pragma once

#include <troupe/core/value.hpp>

// How a value is compared with what a script expects of it.
namespace troupe::detail {

/// Whether it is a mapping of `min`, `max` or both, which a number can be expected as.
bool isRange(const Value& expected);

/// Of a mapping, only the keys that are expected count. A vector may be expected as a mapping of its axes. A number
/// may be off by `within`, unless it is expected as a range.
bool fulfils(const Value& found, const Value& expected, float within);

/// Of all the angles that mean the same, the one that best suits an expected angle or range.
float angleNear(float degrees, const Value& expected);

/// "be 3", "be at least 3" or "be from 1 to 3".
std::string wishText(const Value& expected);

}  // namespace troupe::detail
