#pragma once

#include <string>
#include <string_view>

#include "core/diagnostics.hpp"

namespace troupe::detail {

/// The text of a file in UTF-8 or UTF-16. Malformed characters and NUL bytes are refused.
Source decode(std::string path, std::string bytes);

/// The text of a file's first bytes, which may end within a character. Nothing is refused.
std::string decodeStart(std::string_view bytes);

}  // namespace troupe::detail
