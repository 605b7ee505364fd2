#include "space/solids.hpp"

namespace troupe::detail {

Solid solidOf(Location actor, std::size_t component, const Colliders& colliders) {
  const auto& asset = actor.table->components()[component].shape->asset;
  return asset ? colliders.solidOf(actor.get(*asset), actor.transformOf(component)) : primitiveOf(actor, component);
}

Solid solidOf(Location actor, std::size_t component, const Colliders& colliders, const Transform& root) {
  const Components& components = actor.table->components();
  const ShapeSettings& settings = *components[component].shape;
  const Transform where = components.transform(component, root, *actor.table, actor.row);
  if (settings.asset) return colliders.solidOf(actor.get(*settings.asset), where);
  return {settings.shape(*actor.table, actor.row, where.scale), poseOf(where)};
}

TROUPE_FLATTEN Solid primitiveOf(Location actor, std::size_t component) {
  const ShapeSettings& settings = *actor.table->components()[component].shape;
  const Transform where = actor.transformOf(component);
  Solid solid{settings.shape(*actor.table, actor.row, where.scale), poseOf(where)};
  if (settings.height) solid.pose = {where.position + Vec3{0, outerRadius(solid.shape), 0}};
  return solid;
}

}  // namespace troupe::detail
