#pragma once

#include <string>
#include <troupe/core/value.hpp>

namespace troupe::detail {

/// Appends the value as JSON on one line.
void appendJson(std::string& out, const Value& value);

}  // namespace troupe::detail
