#pragma once

#include <string_view>
#include <troupe/core/value.hpp>

// Words and numbers as values, the same in any locale.
namespace troupe::detail {

/// A well-formed decimal number. It is an integer if it is written as one and fits, except for -0. Too large a one is
/// infinite, and too small a one zero.
Value parseDecimal(std::string_view text);

/// An unquoted YAML scalar, by the core schema of YAML 1.2.
Value parsePlainScalar(std::string_view text);

/// The length of the quoted JSON or YAML text that this starts with, quotes included; `npos` if it is not closed.
std::size_t quotedLength(std::string_view text);

}  // namespace troupe::detail
