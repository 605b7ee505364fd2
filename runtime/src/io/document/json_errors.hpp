#pragma once

#include <rapidjson/error/error.h>

#include <optional>
#include <string_view>

#include "core/diagnostics.hpp"

namespace troupe::detail {

/// Why and where the reading of JSON stopped.
struct JsonError {
  rapidjson::ParseErrorCode code;
  std::size_t offset;
  std::size_t lastTokenEnd = 0;
  std::optional<std::size_t> openBracket;  ///< The innermost one.
};

/// Throws the error in plain words, placed at the start of the token that it is about.
[[noreturn]] void refuseJson(Diagnostics& diagnostics, std::string_view text, const JsonError& error);

}  // namespace troupe::detail
