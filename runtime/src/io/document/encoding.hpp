#pragma once

#include <string>

#include "core/diagnostics.hpp"

namespace troupe::detail {

/// The text of a file in UTF-8 or UTF-16. Malformed characters and NUL bytes are refused.
Source decode(std::string path, std::string bytes);

}  // namespace troupe::detail
