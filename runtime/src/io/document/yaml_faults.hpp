#pragma once

#include <string>
#include <string_view>

namespace troupe::detail {

inline constexpr std::string_view unclosedQuote = "this quote is never closed; add a closing one where the text ends";

/// Puts yaml-cpp's complaint in plain words.
std::string explainYamlFault(std::string_view complaint);

}  // namespace troupe::detail
