#pragma once

#include "actors/actors.hpp"
#include "actors/seats.hpp"
#include "core/bounds_tree.hpp"
#include "core/occupancy.hpp"
#include "core/spatial_order.hpp"
#include "space/shape_mirror.hpp"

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
  VolumeIndex(Actors& actors, const Seats& seats);
  /// Once components have all their shapes.
  void prepare();

  /// Returns whether any volume or visitor may have changed since the last call.
  bool catchUp();
  /// Lists the pairs, in an order that depends on the tree's history, and once for each two shapes.
  void findPairs(std::vector<OverlapPair>& pairs);

  /// Adds the volumes that a visitor touched on a straight way. It adds none for a way so
  /// short that the visitor's shape covers it.
  void findCrossed(Location visitor, Vec3 from, Vec3 to, std::vector<OverlapPair>& pairs) const;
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

  static Placed place(Location actor, std::size_t component);
  static std::optional<Placed> placeVisitor(Location actor);
  void refresh(Location actor, std::size_t component, std::optional<Item>& slot);
  void drop(Item item);
  void catchUpVolumes();
  static float reachOf(Visitors& visitors);
  bool prepareOccupancy();
  void addSuspect(Location actor);
  void findSuspects();

  Actors* actors_;
  const Seats* seats_;
  std::vector<ShapeMirror<Item>> mirrors_;
  std::vector<Visitors> visitors_;
  std::vector<Location> otherPawns_;  ///< The pawns whose classes are not visitors anyway.
  std::vector<Placed> volumes_;
  std::vector<Item> unused_;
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
