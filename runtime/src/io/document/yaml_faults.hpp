#pragma once

#include <string>
#include <string_view>

namespace troupe::detail {

/// What to say of a quote or a bracket that is left open.
std::string explainUnclosed(char opening);

/// Puts yaml-cpp's complaint in plain words.
std::string explainYamlFault(std::string_view complaint);

}  // namespace troupe::detail
