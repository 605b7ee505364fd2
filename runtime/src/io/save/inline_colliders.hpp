#pragma once

#include "core/diagnostics.hpp"

namespace troupe::detail {

/// Format 1 has its colliders in three tables under `runtime`. This moves them to the key `colliders`.
void migrateInlineColliders(Value& content, Diagnostics& diagnostics);

}  // namespace troupe::detail
