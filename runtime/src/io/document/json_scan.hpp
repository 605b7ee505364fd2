#pragma once

#include "core/diagnostics.hpp"

namespace troupe::detail {

/// Refuses a large file for its nesting or its number of actors, before its values have taken any memory.
void screenJson(const Source& source);

}  // namespace troupe::detail
