#pragma once

#include <troupe/described/body.group.gen.hpp>
#include <troupe/described/collision.group.gen.hpp>
#include <troupe/described/filter.group.gen.hpp>
#include <troupe/described/surface.group.gen.hpp>

namespace troupe::detail {

/// What the components that collide have in common. A setting that a component lacks is zero.
struct ShapeSettings : CollisionSettings, FilterSettings, BodySettings, SurfaceSettings {
  /// One that is enabled and reports its hits.
  ShapeSettings() { enabled.constant = reportHits.constant = true; }

  ShapeKind kind = ShapeKind::box;
  Setting<Vec3> halfExtents;
  Setting<float> radius, halfHeight;
  std::optional<Setting<float>> height;  ///< Of a capsule that stands upright on its actor, in place of `halfHeight`.
  std::optional<Setting<NameId>> asset;  ///< Of a mesh, in place of all sizes.

  bool canHave(Collision wanted) const { return collision.canBe(wanted); }
  /// Whether it is enabled, and has this collision.
  bool has(Collision wanted, const Table& table, Row row) const {
    return enabled.of(table, row) && collision.of(table, row) == wanted;
  }
  Shape shape(const Table& table, Row row, Vec3 scale) const {
    Shape shape = scaled({kind, halfExtents.of(table, row), radius.of(table, row), halfHeight.of(table, row)}, scale);
    if (height) shape.halfHeight = limited(std::abs(height->of(table, row) * scale.y) / 2 - shape.radius, 0, maxSize);
    return shape;
  }
  Filter filter(const Table& table, Row row) const { return {layer.of(table, row), mask.of(table, row)}; }
  Material material(const Table& table, Row row) const;
  Surface surface(const Table& table, Row row) const;
  /// Adds the props that it reads.
  void addProps(std::vector<ColumnIndex>& columns) const;
};

/// That of a box, a sphere, a capsule or a mesh that can block. Nothing for any other type.
std::optional<ShapeSettings> bindShape(Name type, const Binder& bind);

}  // namespace troupe::detail
