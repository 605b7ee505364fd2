#pragma once

#include "actors/actor_table.hpp"

namespace troupe::detail {

/// An actor's shapes, before its scale: each with its `kind`, its `collision` just now, its `half` size, its `local`
/// transform and the `meshes` that are attached to it. A blocking mesh is of the kind `model`, and has an `asset`.
Value formsOf(Location actor);

}  // namespace troupe::detail
