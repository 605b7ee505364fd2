#pragma once

#include "core/geometry.hpp"
#include "physics/body.hpp"
#include "world/settings.hpp"

namespace troupe::detail {

enum class Collision : std::uint32_t { none = 1, overlap = 2, block = 4 };

/// The settings of a box, a sphere, a capsule, a character or a mesh that can block.
struct ShapeSettings {
  ShapeKind kind = ShapeKind::box;
  BodyKind body = BodyKind::fixed;
  Setting<Vec3> halfExtents;
  Setting<float> radius, halfHeight, inset;
  Setting<bool> enabled, reportHits;
  WordSetting collision, layer, mask;
  Setting<float> mass, friction, restitution, gravityScale, linearDamping, angularDamping;
  std::optional<Setting<float>> height;  ///< Of a character, in place of `halfHeight`.
  std::optional<Setting<NameId>> asset;  ///< Of a mesh, in place of all sizes.

  bool canHave(Collision wanted) const { return collision.canBe(static_cast<std::uint32_t>(wanted)); }
  /// Whether it is enabled, and has this collision.
  bool has(Collision wanted, const Table& table, Row row) const;
  Shape shape(const Table& table, Row row, Vec3 scale) const;
  Filter filter(const Table& table, Row row) const { return {layer.of(table, row), mask.of(table, row)}; }
  Material material(const Table& table, Row row) const;
};

/// A class's components, with their settings bound to the columns of its table. It holds nothing for each actor: a
/// component's transform is worked out when it is asked for.
class Components {
 public:
  struct Entry {
    Name name;
    Name type;
    bool spatial = true;  ///< False for those that have no place of their own, such as movement components.
    std::size_t parent = 0;
    Setting<Vec3> offset, scale;
    Setting<Quat> rotation;
    std::optional<Setting<float>> yaw;  ///< Only if it is a prop.
    std::optional<ShapeSettings> shape;
  };

  Components(const ClassDefinition& definition, std::span<const std::string> layers, Lexicon& lexicon);

  /// The root is the first.
  std::span<const Entry> all() const { return entries_; }
  const Entry& operator[](std::size_t index) const { return entries_[index]; }
  /// The indices of the shapes that can have this collision.
  std::vector<std::size_t> shapesThatCan(Collision collision) const;
  /// The columns on which it depends where a component is, and whether and how it collides.
  const std::vector<ColumnIndex>& inputs() const { return inputs_; }
  /// Whether any of those is a field, and not the stage or the transform.
  bool readsProps() const { return inputs_.back() >= fieldColumn(0); }

  /// The world transform of a component if its actor had the transform `root`.
  Transform transform(std::size_t index, const Transform& root, const Table& table, Row row) const;

 private:
  std::vector<Entry> entries_;
  std::vector<ColumnIndex> inputs_;
};

/// Whether the class's root is a dynamic body.
bool hasDynamicRoot(const ClassDefinition& definition);
/// What its actors are, if that keeps them from being attached: "a dynamic body" or "a character". Otherwise empty.
std::string_view unattachableKind(const ClassDefinition& definition);

}  // namespace troupe::detail
