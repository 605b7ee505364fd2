#pragma once

#include "core/diagnostics.hpp"

namespace troupe::detail {

/// JSON, in which comments are allowed.
Value parseJson(const Source& source);

}  // namespace troupe::detail
