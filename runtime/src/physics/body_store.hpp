#pragma once

#include <span>
#include <vector>

#include "core/bounds_tree.hpp"
#include "physics/collision/solid.hpp"
#include "physics/dynamics.hpp"

namespace troupe::detail {

inline constexpr BodySlot noBody{UINT32_MAX};

constexpr std::uint32_t indexOf(BodySlot slot) { return static_cast<std::uint32_t>(slot); }

/// A body as a step sees it: within the limits that the solver can work with.
struct StoredBody : Body {
  Bounds bounds;
  bool disturbed = false;
  const Polyhedron* polyhedron = nullptr;

  /// How this step moves it out of what it has sunk into, without that becoming its velocity.
  Vec3 push;
  Vec3 turn;
  std::uint32_t solverIndex = 0;  ///< A hint, which the solver checks.

  Solid solid() const { return {shape, motion.pose, polyhedron}; }
  bool isDynamic() const { return kind == BodyKind::dynamic; }
  bool isAwake() const { return isDynamic() && motion.restSteps != Motion::asleep; }
  /// Whether its contacts may have changed since the last step.
  bool isActive() const { return disturbed || isAwake(); }
};

/// Whether the two can block each other.
inline bool interact(const Body& a, const Body& b) { return a.key.actor != b.key.actor && meet(a.filter, b.filter); }

/// The bodies, to be found by slot, by key and by place. Only the active ones cost a step anything.
class BodyStore {
 public:
  explicit BodyStore(float dt) : dt_(dt) {}

  BodySlot add(const Body& body, bool disturbed, const Polyhedron* polyhedron);
  void update(BodySlot slot, const Body& body, bool disturbed, const Polyhedron* polyhedron);
  void remove(BodySlot slot);

  StoredBody& operator[](BodySlot slot) { return entries_[indexOf(slot)].body; }
  const StoredBody& operator[](BodySlot slot) const { return entries_[indexOf(slot)].body; }
  const Body& given(BodySlot slot) const { return given_[indexOf(slot)]; }
  /// The body with this key, or `noBody`.
  BodySlot find(BodyKey key) const;
  /// One more than the highest slot that was ever used.
  std::size_t slotCount() const { return entries_.size(); }

  /// The awake and the disturbed bodies, in no particular order.
  std::span<const BodySlot> active() const { return active_; }
  /// Wakes a dynamic body, and starts its wait for sleep afresh.
  void wake(BodySlot slot);
  /// Takes in what the step did to the active bodies, and lists those that it changed, by key.
  void finishStep(std::vector<BodySlot>& changed);

  /// Calls `visit(slot)`, in no particular order, for at least the dynamic bodies that meet the bounds.
  template <class F>
  void nearDynamic(const Bounds& bounds, F&& visit) const {
    dynamic_.query(bounds, [&](std::uint32_t item) { visit(BodySlot{item}); });
  }
  /// The same for fixed and kinematic bodies, and their whole path in this step.
  template <class F>
  void nearObstacles(const Bounds& bounds, F&& visit) const {
    obstacles_.query(bounds, [&](std::uint32_t item) { visit(BodySlot{item}); });
  }
  /// The bounds of a fixed or kinematic body's path in this step.
  Bounds pathOf(const StoredBody& body) const;

 private:
  static constexpr std::uint32_t unlisted = UINT32_MAX;

  struct Entry {
    StoredBody body;
    BoundsTree::Leaf leaf = 0;
    BodySlot next = noBody;  ///< In its bucket, or among the free slots.
    std::uint32_t activeIndex = unlisted;
  };

  Entry& entry(BodySlot slot) { return entries_[indexOf(slot)]; }
  BoundsTree& treeOf(const StoredBody& body) { return body.isDynamic() ? dynamic_ : obstacles_; }
  Bounds leafBounds(const StoredBody& body) const { return body.isDynamic() ? body.bounds : pathOf(body); }
  std::size_t bucketOf(BodyKey key) const;
  void link(BodySlot slot);
  void grow();
  void load(BodySlot slot, const Body& body, bool disturbed, const Polyhedron* polyhedron);
  void setListed(BodySlot slot, bool listed);

  float dt_;
  std::vector<Entry> entries_;
  std::vector<Body> given_;
  std::vector<BodySlot> buckets_;
  std::vector<BodySlot> active_;
  BodySlot firstFree_ = noBody;
  BoundsTree dynamic_;
  BoundsTree obstacles_;
};

}  // namespace troupe::detail
