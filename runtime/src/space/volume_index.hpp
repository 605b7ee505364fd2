#pragma once

#include "actors/actors.hpp"
#include "actors/seats.hpp"
#include "core/bounds_tree.hpp"
#include "core/occupancy.hpp"
#include "core/spatial_order.hpp"
#include "space/colliders.hpp"
#include "space/shape_mirror.hpp"
#include "space/ways.hpp"

namespace troupe::detail {

struct OverlapPair {
  ActorId volume;
  ActorId visitor;

  Step since;  ///< When it began, which does not tell one pair from another.

  auto operator<=>(const OverlapPair& other) const {
    return std::tie(volume, visitor) <=> std::tie(other.volume, other.visitor);
  }
  bool operator==(const OverlapPair& other) const { return volume == other.volume && visitor == other.visitor; }
};

/// Finds out which playing visitors are in which playing volumes. It is only a cache.
class VolumeIndex {
 public:
  VolumeIndex(Actors& actors, const Seats& seats, const Colliders& colliders);
  /// Once components have all their shapes.
  void prepare();
  bool hasHadVolumes() const {
    return std::ranges::any_of(mirrors_, [](const auto& mirror) { return mirror.table().wasUsed(); });
  }

  /// Returns whether any volume or visitor may have changed since the last call.
  bool catchUp();
  /// Lists the pairs that touch now, and those that touched along some ways, which are in spawn order. Both lists are
  /// in an order that depends on the tree's history, and have a pair once for each two shapes.
  void findPairs(std::span<const Way> ways, std::vector<OverlapPair>& touching, std::vector<OverlapPair>& crossed);

  /// The first volume after `last` that holds a point and is of a class, if one is given.
  Location nextAt(Vec3 point, const ClassInfo* base, ActorId last);

 private:
  /// A shape in the world.
  struct Placed {
    ActorId actor;
    Shape shape;
    Pose pose;
    Filter filter;
    BoundsTree::Leaf leaf = 0;
    std::size_t component = 0;
    const Way* way = nullptr;  ///< Only within `findPairs`.

    /// Holds it all along its way.
    Bounds bounds() const {
      return way != nullptr ? swept(boundsOf(shape, pose), -way->move()) : boundsOf(shape, pose);
    }
  };

  using Item = std::uint32_t;

  /// A class of them.
  struct Visitors {
    ActorTable* table;
    MarkReader changes;
    MarkReader sizeChanges;
    std::vector<ColumnIndex> sizes;  ///< The columns on which their reach depends.
    float reach = 0;                 ///< No shape of theirs goes farther from its actor's position.
  };

  std::optional<Placed> placeVisitor(Location actor) const;
  void refresh(Location actor, std::size_t component, std::optional<Item>& slot);
  void drop(Item item);
  void catchUpVolumes();
  float reachOf(Visitors& visitors) const;
  bool prepareOccupancy();
  void addSuspect(Location actor);
  void findSuspects();
  void stretchVolumes(const Way& way);
  void findCrossed(const Way& way, std::vector<OverlapPair>& crossed) const;
  static bool canMeet(const Placed& volume, const Placed& visitor);
  static bool metOnTheWay(const Placed& volume, const Placed& visitor);

  Actors* actors_;
  const Seats* seats_;
  const Colliders* colliders_;
  std::vector<ShapeMirror<Item>> mirrors_;
  std::vector<Visitors> visitors_;
  std::vector<Location> otherPawns_;  ///< The pawns whose classes are not visitors anyway.
  std::vector<Placed> volumes_;
  std::vector<Item> unused_;
  std::vector<Item> stretched_;  ///< The volumes that have a way.
  BoundsTree tree_;
  Occupancy occupancy_;                  ///< Of the volumes, widened by `occupancyReach_`.
  std::optional<float> occupancyReach_;  ///< Nothing while it is out of date.
  std::vector<Bounds> widened_;
  std::vector<Placed> suspects_;  ///< The visitors that may be in a volume.
  std::vector<Bounds> suspectBounds_;
  std::vector<std::uint32_t> suspectOrder_;
  SpatialOrder sorter_;
  bool volumesChanged_ = false;  ///< Since the last `catchUp`.
};

}  // namespace troupe::detail
