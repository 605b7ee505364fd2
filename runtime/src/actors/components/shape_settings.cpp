#include "actors/components/shape_settings.hpp"

#include <troupe/described/box.component.gen.hpp>
#include <troupe/described/capsule.component.gen.hpp>
#include <troupe/described/mesh.component.gen.hpp>
#include <troupe/described/sphere.component.gen.hpp>

#include "physics/limits.hpp"

namespace troupe::detail {
namespace {

ShapeSettings primitive(ShapeKind kind, const Binder& bind) {
  ShapeSettings shape;
  shape.kind = kind;
  shape.CollisionSettings::operator=(CollisionSettings(bind));
  shape.FilterSettings::operator=(FilterSettings(bind));
  if (shape.collision.prop || shape.canHave(Collision::block)) {
    shape.BodySettings::operator=(BodySettings(bind));
    shape.SurfaceSettings::operator=(SurfaceSettings(bind));
  }
  return shape;
}

ShapeSettings boxShape(const Binder& bind) {
  ShapeSettings shape = primitive(ShapeKind::box, bind);
  shape.halfExtents = BoxSettings(bind).halfExtents;
  return shape;
}

ShapeSettings sphereShape(const Binder& bind) {
  ShapeSettings shape = primitive(ShapeKind::sphere, bind);
  shape.radius = SphereSettings(bind).radius;
  return shape;
}

ShapeSettings capsuleShape(const Binder& bind) {
  const CapsuleSettings capsule(bind);
  ShapeSettings shape = primitive(ShapeKind::capsule, bind);
  shape.radius = capsule.radius;
  shape.halfHeight = capsule.halfHeight;
  return shape;
}

std::optional<ShapeSettings> meshShape(const MeshSettings& mesh) {
  if (!mesh.collision.canBe(Collision::block)) return std::nullopt;
  ShapeSettings shape;
  shape.FilterSettings::operator=(mesh);
  shape.SurfaceSettings::operator=(mesh);
  shape.collision = mesh.collision;
  shape.asset = {mesh.asset.constant.id()};
  if (mesh.asset.prop) shape.asset->prop = mesh.asset.prop->index;
  return shape;
}

}  // namespace

std::optional<ShapeSettings> bindShape(Name type, const Binder& bind) {
  if (type == BoxSettings::type) return boxShape(bind);
  if (type == SphereSettings::type) return sphereShape(bind);
  if (type == CapsuleSettings::type) return capsuleShape(bind);
  return type == MeshSettings::type ? meshShape(MeshSettings(bind)) : std::nullopt;
}

Shape ShapeSettings::shape(const Table& table, Row row, Vec3 scale) const {
  Shape shape = scaled({kind, halfExtents.of(table, row), radius.of(table, row), halfHeight.of(table, row)}, scale);
  if (height) shape.halfHeight = limited(std::abs(height->of(table, row) * scale.y) / 2 - shape.radius, 0, maxSize);
  return shape;
}

Material ShapeSettings::material(const Table& table, Row row) const {
  return {mass.of(table, row),         friction.of(table, row),      restitution.of(table, row),
          gravityScale.of(table, row), linearDamping.of(table, row), angularDamping.of(table, row)};
}

void ShapeSettings::addProps(std::vector<ColumnIndex>& columns) const {
  addPropsOf(columns, enabled, collision, inset, layer, mask, halfExtents, radius, halfHeight);
  addPropsOf(columns, mass, gravityScale, linearDamping, angularDamping, friction, restitution, reportHits);
  if (height) addPropsOf(columns, *height);
  if (asset) addPropsOf(columns, *asset);
}

}  // namespace troupe::detail
