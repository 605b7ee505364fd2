#pragma once

#include <troupe/world/actor_rows.hpp>

#include "core/geometry.hpp"
#include "physics/body.hpp"

namespace troupe::detail {

/// A component's setting: a constant of the class, or a prop of each actor.
template <class T>
struct Setting {
  T constant{};
  std::optional<Column<T>> prop;

  T of(const Table& table, Row row) const { return prop ? table.get(*prop, row) : constant; }
};

/// A setting of words that each stand for bits. Its prop is an enum, or a list of one.
struct WordSetting {
  std::uint32_t constant = 0;
  std::optional<ColumnIndex> prop;
  std::vector<std::uint32_t> bitsOfValue;

  std::uint32_t of(const Table& table, Row row) const;
  /// Whether any actor's setting can have one of these bits.
  bool canBe(std::uint32_t bits) const;
};

enum class Collision : std::uint32_t { none = 1, overlap = 2, block = 4 };

/// The settings of a box, a sphere or a capsule.
struct ShapeSettings {
  ShapeKind kind = ShapeKind::box;
  BodyKind body = BodyKind::fixed;
  Setting<Vec3> halfExtents;
  Setting<float> radius, halfHeight;
  Setting<bool> enabled, reportHits;
  WordSetting collision, layer, mask;
  Setting<float> mass, friction, restitution, gravityScale, linearDamping, angularDamping;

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
    std::size_t parent = 0;
    Setting<Vec3> offset, scale;
    Setting<Quat> rotation;
    std::optional<Setting<float>> yaw;  ///< Only if it is a prop.
    std::optional<ShapeSettings> shape;
  };

  Components(const ClassDefinition& definition, Lexicon& lexicon);

  /// The root is the first.
  std::span<const Entry> all() const { return entries_; }
  const Entry& operator[](std::size_t index) const { return entries_[index]; }
  /// The indices of the shapes that can have this collision.
  std::vector<std::size_t> shapesThatCan(Collision collision) const;
  /// The columns on which it depends where a component is, and whether and how it collides.
  const std::vector<ColumnIndex>& inputs() const { return inputs_; }

  /// The world transform of a component if its actor had the transform `root`.
  Transform transform(std::size_t index, const Transform& root, const Table& table, Row row) const;

 private:
  std::vector<Entry> entries_;
  std::vector<ColumnIndex> inputs_;
};

/// Whether the class's root is a dynamic body.
bool hasDynamicRoot(const ClassDefinition& definition);

}  // namespace troupe::detail
