#include "actors/components/shape_settings.hpp"

#include <troupe/described/box.component.gen.hpp>
#include <troupe/described/capsule.component.gen.hpp>
#include <troupe/described/mesh.component.gen.hpp>
#include <troupe/described/sphere.component.gen.hpp>

namespace troupe::detail {
namespace {

template <class Settings>
ShapeSettings primitive(ShapeKind kind, const Settings& settings) {
  ShapeSettings shape;
  shape.kind = kind;
  shape.CollisionSettings::operator=(settings);
  shape.FilterSettings::operator=(settings);
  shape.BodySettings::operator=(settings);
  shape.SurfaceSettings::operator=(settings);
  return shape;
}

ShapeSettings boxShape(const BoxSettings& box) {
  ShapeSettings shape = primitive(ShapeKind::box, box);
  shape.halfExtents = box.halfExtents;
  return shape;
}

ShapeSettings sphereShape(const SphereSettings& sphere) {
  ShapeSettings shape = primitive(ShapeKind::sphere, sphere);
  shape.radius = sphere.radius;
  return shape;
}

ShapeSettings capsuleShape(const CapsuleSettings& capsule) {
  ShapeSettings shape = primitive(ShapeKind::capsule, capsule);
  shape.radius = capsule.radius;
  shape.halfHeight = capsule.halfHeight;
  return shape;
}

std::optional<ShapeSettings> meshShape(const MeshSettings& mesh) {
  if (!mesh.collision.canBe(Collision::block)) return std::nullopt;
  ShapeSettings shape;
  shape.FilterSettings::operator=(mesh);
  shape.BodySettings::operator=(mesh);
  shape.SurfaceSettings::operator=(mesh);
  shape.collision = mesh.collision;
  shape.asset = {mesh.asset.constant.id()};
  if (mesh.asset.prop) shape.asset->prop = mesh.asset.prop->index;
  return shape;
}

}  // namespace

std::optional<ShapeSettings> bindShape(Name type, const Binder& bind) {
  if (type == BoxSettings::type) return boxShape(BoxSettings(bind));
  if (type == SphereSettings::type) return sphereShape(SphereSettings(bind));
  if (type == CapsuleSettings::type) return capsuleShape(CapsuleSettings(bind));
  return type == MeshSettings::type ? meshShape(MeshSettings(bind)) : std::nullopt;
}

Material ShapeSettings::material(const Table& table, Row row) const {
  const std::optional<Vec3> centre = centreOfMass.of(table, row);
  return {.mass = mass.of(table, row),
          .gravityScale = gravityScale.of(table, row),
          .linearDamping = linearDamping.of(table, row),
          .angularDamping = angularDamping.of(table, row),
          .lockPosition = lockPosition.of(table, row),
          .lockRotation = lockRotation.of(table, row),
          .hasCentre = centre ? 1U : 0U,
          .centre = centre.value_or(Vec3{})};
}

Surface ShapeSettings::surface(const Table& table, Row row) const {
  return {friction.of(table, row), restitution.of(table, row), rollingResistance.of(table, row),
          reportHits.of(table, row) ? 1U : 0U};
}

void ShapeSettings::addProps(std::vector<ColumnIndex>& columns) const {
  CollisionSettings::addProps(columns);
  FilterSettings::addProps(columns);
  BodySettings::addProps(columns);
  SurfaceSettings::addProps(columns);
  addPropsOf(columns, halfExtents, radius, halfHeight, height, asset);
}

}  // namespace troupe::detail
