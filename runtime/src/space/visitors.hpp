#pragma once

#include "space/solids.hpp"

namespace troupe::detail {

/// What volumes notice of a visitor: its root shape, or else its position. The mesh of a dynamic body counts as its
/// collider, or as the box around that.
inline Solid visitingSolidOf(Location actor, const Colliders& colliders) {
  const auto& root = actor.table->components()[0].shape;
  const bool hasShape = root && (!root->asset || actor.table->motion.rigid);
  if (!hasShape || actor.table->definition().overlaps == Presence::point)
    return {.pose = {actor.get(ActorColumns::position)}};
  const Solid solid = solidOf(actor, 0, colliders);
  return {solid.shape, solid.pose};
}

/// The columns on which the size of that solid can depend.
inline std::vector<ColumnIndex> sizeColumnsOf(const ActorTable& table) {
  std::vector<ColumnIndex> columns = table.components().inputs();
  columns.push_back(ActorColumns::id);  // Which a new collider marks.
  std::erase(columns, ActorColumns::position.index);
  std::erase(columns, ActorColumns::rotation.index);
  return columns;
}

}  // namespace troupe::detail
