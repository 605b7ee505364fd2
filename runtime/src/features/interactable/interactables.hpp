#pragma once

#include <troupe/described/interactable.component.gen.hpp>

#include "actors/actors.hpp"
#include "actors/components/component_feature.hpp"
#include "core/bounds_tree.hpp"
#include "space/shape_mirror.hpp"

namespace troupe::detail {

struct InteractableColumns : InteractableSettings, OwnColumns {
  InteractableColumns(const Binder& bind, ActorTable& table)
      : InteractableSettings(bind), OwnColumns(table, "interactable") {}

  Column<bool> spent = add("spent", Kind::boolean);  ///< It was for one use.
};

/// The actors that can be used. Its index of where they are in range is only a cache, and stays empty until it is
/// asked.
class Interactables final : public ComponentFeature<InteractableColumns> {
 public:
  explicit Interactables(Actors& actors);

  /// An actor's component, unless it has none, or that is disabled or used up.
  std::optional<InteractableInfo> of(Location actor) const;
  /// Spends it, if it is for one use.
  void noteUse(Location actor) const;
  /// The first playing one after `last`, in spawn order, that has the point in range.
  Location nextAt(Vec3 point, ActorId last);

 private:
  struct Slot {
    BoundsTree::Leaf leaf;
    std::uint32_t item;
  };

  void refresh(Location actor, std::optional<Slot>& slot);
  void drop(Slot slot);

  Actors* actors_;
  std::vector<ShapeMirror<Slot>> mirrors_;
  std::vector<ActorId> items_;
  std::vector<std::uint32_t> unused_;
  BoundsTree tree_;
};

}  // namespace troupe::detail
