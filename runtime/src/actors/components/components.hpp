#pragma once

#include <troupe/described/placement.group.gen.hpp>

#include <functional>
#include "actors/components/shape_settings.hpp"
#include "core/geometry.hpp"
#include "physics/body.hpp"

namespace troupe::detail {

/// A class's components, with their settings bound to the columns of its table. It holds nothing for each actor: a
/// component's transform is worked out when it is asked for.
class Components {
 public:
  /// Where a component has moved what is attached to it. No shape is.
  using Articulation = std::function<Transform(const Table&, Row)>;

  struct Entry {
    Name name;
    Name type;
    bool spatial = true;  ///< False for those that have no place of their own, such as movement components.
    std::size_t parent = 0;
    PlacementSettings placement;  ///< A constant `yaw` is in `rotation` too.
    std::optional<ShapeSettings> shape;
    Articulation articulation;
  };

  Components(const ClassDefinition& definition, std::span<const std::string> layers, Lexicon& lexicon);

  /// The root is the first.
  std::span<const Entry> all() const { return entries_; }
  const Entry& operator[](std::size_t index) const { return entries_[index]; }
  /// The index of the one with this name, if there is one.
  std::optional<std::size_t> find(NameId name) const;
  /// For the settings of one of them.
  Binder binder(std::size_t index) const { return {*definition_, definition_->components[index], layers_, *lexicon_}; }
  /// For a feature whose component collides, as it is constructed.
  void setShape(std::size_t index, const ShapeSettings& shape);
  void setArticulation(std::size_t index, Articulation articulation) {
    entries_[index].articulation = std::move(articulation);
  }

  bool canBlock() const { return canBlock_; }
  /// The indices of the shapes that can have this collision.
  std::vector<std::size_t> shapesThatCan(Collision collision) const;
  /// The columns on which it depends where a component is, and whether and how it collides.
  const std::vector<ColumnIndex>& inputs() const { return inputs_; }
  /// Whether any of those is a field, and not the stage or the transform.
  bool readsProps() const { return inputs_.back() >= fieldColumn(0); }

  /// The world transform of a component if its actor had the transform `root`.
  Transform transform(std::size_t index, const Transform& root, const Table& table, Row row) const;

 private:
  const ClassDefinition* definition_;
  std::span<const std::string> layers_;
  Lexicon* lexicon_;
  std::vector<Entry> entries_;
  std::vector<ColumnIndex> inputs_;
  bool canBlock_ = false;
};

}  // namespace troupe::detail
