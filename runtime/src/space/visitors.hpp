#pragma once

#include "space/solids.hpp"

namespace troupe::detail {

/// What volumes notice of a visitor: its root shape, or else its position.
inline Solid visitingSolidOf(Location actor) {
  const auto& root = actor.table->components()[0].shape;
  if (root && !root->asset && actor.table->definition().overlaps != Presence::point) return primitiveOf(actor, 0);
  return {.pose = {actor.get(ActorColumns::position)}};
}

/// The columns on which the size of that solid can depend.
inline std::vector<ColumnIndex> sizeColumnsOf(const ActorTable& table) {
  std::vector<ColumnIndex> columns = table.components().inputs();
  std::erase(columns, ActorColumns::position.index);
  std::erase(columns, ActorColumns::rotation.index);
  return columns;
}

}  // namespace troupe::detail
