#pragma once

#include "actors/actor_table.hpp"

namespace troupe::detail {

/// An actor's shapes, before its scale: each with its `kind`, its `collision` just now, its `half` size, its `local`
/// transform and the `meshes` that are attached to it. A blocking mesh is of the kind `model`, and has an `asset`.
/// Its wheels, joints and path are among them. `viewer/src/data/setting.ts` has the keys of each.
Value formsOf(Location actor);

/// The columns on which that depends.
std::vector<ColumnIndex> columnsOfForms(const ActorTable& table);

}  // namespace troupe::detail
