#pragma once

#include <troupe/core/value.hpp>

// Tools such as jq and JavaScript round integers beyond 2^53, and may write -0.0 as 0. To the hash those are other
// numbers, so a save has them a second time, as text.
namespace troupe::detail {

/// The text of such a number; for a list or a mapping that has some, a mapping by index or key; otherwise null.
Value exactNumbersIn(const Value& value);

/// Puts those numbers back wherever such a tool has changed them. A number that was changed in any other way stays.
void restoreExactNumbers(Value& value, const Value& exact);

}  // namespace troupe::detail
