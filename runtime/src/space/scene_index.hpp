#pragma once

#include "actors/actors.hpp"
#include "actors/feature.hpp"
#include "actors/seats.hpp"
#include "core/bounds_tree.hpp"
#include "core/path.hpp"
#include "physics/walking/character_sweeper.hpp"
#include "space/colliders.hpp"
#include "space/crowd.hpp"
#include "space/families.hpp"
#include "space/shape_mirror.hpp"

namespace troupe::detail {

/// Where the shapes are that queries, characters and projectiles can meet. It is only a cache, and stays empty until
/// one of them asks. It visits entries in an order that depends on its history.
class SceneIndex final : public Feature {
 public:
  struct Entry : Obstacle {
    ActorTable* table = nullptr;
    Row row = 0;
    Filter filter;
    bool playing = false;
    bool blocks = false;  ///< Otherwise it is the root of a visitor.
    bool projectile = false;
  };

  /// What a query has found of one entry.
  struct Finding {
    Finding(const Entry& entry, const Gap& where) : key(entry.key), actor{entry.table, entry.row}, gap(where) {}

    BodyKey key;
    Location actor;
    Gap gap;

    std::pair<float, BodyKey> rank() const { return {gap.distance, key}; }
  };

  enum class Needed { all, allButProjectiles, blocking };

  SceneIndex(Actors& actors, const Seats& seats, const Colliders& colliders, Families& families);

  /// Entries that block hold from one call of this to the next, and others only while they are visited. Those that are
  /// not needed may be left out, or left as they were.
  void catchUp(Needed needed);
  void prepare() override;
  /// The ids of pawns may now be those of other actors.
  void restored() override { pawnsAreStale_ = true; }

  /// Calls `visit(entry)` for at least those that meet the bounds.
  template <class Visit>
  void forEachNear(const Bounds& bounds, Visit visit) const {
    forEachIn(characters_, bounds, visit);
    forEachNearButCharacters(bounds, visit);
  }

  /// The same for all but the capsules of characters.
  template <class Visit>
  void forEachNearButCharacters(const Bounds& bounds, Visit visit) const {
    forEachIn(tree_, bounds, visit);
    for (const Crowd& crowd : crowds_) {
      if (!isWanted(crowd.table())) continue;
      crowd.tree().query(bounds, [&](Row row) {
        if (const auto entry = entryOf({&crowd.table(), row}, 0)) visit(*entry);
      });
    }
  }

  /// The same for the capsules of characters, though perhaps only for those that the filter meets. It ends when a
  /// visit returns false.
  template <class Visit>
  void searchCharacters(const Bounds& bounds, Filter filter, Visit visit) const {
    if ((filter.mask & characterLayers_) == 0) return;
    characters_.search(
        0, [&](const Bounds& other) { return overlap(other, bounds) ? 0.0 : 1.0; },
        [&](Item item) { return !overlap(places_[item].bounds, bounds) || visit(entries_[item]) ? 0.0 : -1.0; });
  }

  /// The same for those in the way of a solid. Each visit returns the fraction of the move that is still of interest.
  template <class Visit>
  void searchAlong(const Solid& solid, Vec3 move, Visit visit) const {
    const auto pathOf = [&] {
      return Path(wide(solid.pose.position), wide(move),
                  wide(boundsOf(solid.shape, {.rotation = solid.pose.rotation}).max));
    };
    if (lengthSquared(move) > shortMove * shortMove)
      return search(1, [path = pathOf()](const Bounds& bounds) { return path.entry(bounds); }, visit);

    const Pose end{solid.pose.position + move, solid.pose.rotation};
    std::optional<Path> path = std::nullopt;  // Most short moves come near nothing.
    forEachNear(merged(boundsOf(solid.shape, solid.pose), boundsOf(solid.shape, end)), [&](const Entry& entry) {
      if (!path) path = pathOf();
      if (path->entry(boundsOf(entry.solid.shape, entry.solid.pose)) <= 1) visit(entry);
    });
  }

  /// The same for those within a range of a point. Each visit returns the range that is still of interest.
  template <class Visit>
  void searchAround(Vec3 point, float range, Visit visit) const {
    const auto squaredDistanceTo = [&](const Bounds& b) {
      const Vector gap = wide(nearestIn(b, point)) - wide(point);
      return dot(gap, gap);
    };
    const auto squared = [](double length) { return length * length * rounding; };
    search(squared(range), squaredDistanceTo, [&](const Entry& entry) { return squared(visit(entry)); });
  }

  /// Is told, as the index catches up, the bounds before and after any change to an entry that blocks, however little.
  std::function<void(const Bounds&)> onBlockerChanged = [](const Bounds& /*bounds*/) {};
  /// Memory for the query that is running, with room for every entry.
  std::vector<Finding> findings;

 private:
  using Item = std::uint32_t;

  struct Place {
    BoundsTree::Leaf leaf = 0;
    Bounds bounds;
    Vec3 scale;                ///< Of the actor, when its entry was last worked out in full.
    std::uint64_t digest = 0;  ///< Of what matters to a character, but is not in the entry.
  };

  /// Metres. So little lies near such a move that taking it in order costs more than it saves.
  static constexpr float shortMove = 2;
  /// An entry that is a little farther may tie once its distance is rounded to a float.
  static constexpr double rounding = 1 + 1e-6;

  template <class Visit>
  void forEachIn(const BoundsTree& tree, const Bounds& bounds, Visit& visit) const {
    // How loose a leaf's bounds are depends on its history, so they must not decide what is visited.
    tree.query(bounds, [&](Item item) {
      if (overlap(places_[item].bounds, bounds)) visit(entries_[item]);
    });
  }

  template <class Measure, class Visit>
  void search(double limit, Measure measure, Visit visit) const {
    limit *= rounding;
    const auto visitAndLimit = [&](const Entry& entry) { return limit = visit(entry) * rounding; };
    for (const BoundsTree* tree : {&tree_, &characters_})
      tree->search(limit, measure, [&](Item item) { return visitAndLimit(entries_[item]); });
    for (const Crowd& crowd : crowds_) {
      if (!isWanted(crowd.table())) continue;
      crowd.tree().search(limit, measure, [&](Row row) {
        const auto entry = entryOf({&crowd.table(), row}, 0);
        return entry ? visitAndLimit(*entry) : limit;
      });
    }
  }

  bool isWanted(const ActorTable& table) const {
    if (needed_ == Needed::blocking) return table.components().canBlock();
    return needed_ == Needed::all || table.motion.mover != Mover::projectile;
  }

  void watch(ActorTable& table);
  void notePawns();
  std::optional<Entry> entryOf(Location actor, std::size_t component) const;
  void refresh(Location actor, std::size_t component, std::optional<Item>& slot);
  Item insert(const Entry& entry);
  void noteChange(Item item) const;
  BoundsTree& treeOf(const Entry& entry) { return entry.character ? characters_ : tree_; }
  bool follow(Location actor, Item item);
  void moveLeaf(Item item, const Solid& solid);
  void drop(Item item);

  Actors* actors_;
  const Seats* seats_;
  const Colliders* colliders_;
  Families* families_;
  List<ActorId, maxSeats> pawns_;  ///< As they were last seen.
  bool pawnsAreStale_ = false;
  Needed needed_ = Needed::all;
  std::vector<Crowd> crowds_;
  std::vector<ShapeMirror<Item>> mirrors_;  ///< For the other tables, whose entries are kept.
  std::vector<Entry> entries_;
  std::vector<Place> places_;  ///< For each entry.
  std::vector<Item> unused_;
  BoundsTree tree_;
  BoundsTree characters_;  ///< Their capsules are apart from the rest, so that a search can pass over a heap of them.
  std::uint32_t characterLayers_ = 0;  ///< At least those that any is on.
};

}  // namespace troupe::detail
