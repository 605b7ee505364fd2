#pragma once

#include "core/bounds_tree.hpp"
#include "world/actors.hpp"
#include "world/shape_mirror.hpp"

namespace troupe::detail {

/// An actor's `interactable` component, unless it has none, or that is disabled or used up.
std::optional<InteractableInfo> interactableOf(Location actor);

/// Finds the interactables that have a point in range. It is only a cache, and stays empty until it is asked.
class InteractableIndex {
 public:
  explicit InteractableIndex(Actors& actors);

  /// The first playing one after `last`, in spawn order.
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
