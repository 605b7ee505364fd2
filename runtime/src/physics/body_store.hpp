#pragma once

#include <span>
#include <vector>

#include "core/bounds_tree.hpp"
#include "physics/basis.hpp"
#include "physics/dynamics.hpp"
#include "physics/mass.hpp"

namespace troupe::detail {

/// Where the store keeps a piece. As with a BodySlot, no result depends on it.
enum class PieceSlot : std::uint32_t { none = UINT32_MAX };

template <class Slot>
constexpr std::uint32_t indexOf(Slot slot) {
  return static_cast<std::uint32_t>(slot);
}

/// A body as a step sees it: within the limits that the solver can work with, and with what follows from it.
struct StoredBody : Body {
  bool disturbed = false;
  bool active = false;      ///< Whether it is awake or disturbed, so that its contacts may have changed.
  std::uint32_t round = 0;  ///< Of this step's search for contacts, in which it was first active; 0 until then.
  PieceSlot firstPiece = PieceSlot::none;
  float radius = 0;     ///< Of a ball around its centre of mass that holds all its pieces.
  float thickness = 0;  ///< Of its thickest piece.
  Vec3 centre;          ///< Of mass, from its position along the world's axes.
  Vec3 travel;          ///< Of that centre in this step, if nothing holds it back.
  Bulk bulk;
  std::optional<Mobility<float>> mobility;  ///< If that is the same at every rotation.
  std::uint32_t firstPassed = 0;  ///< In the store's list of what it passes through in this step, counted from 1.
  std::uint32_t passedCount = 0;

  bool isDynamic() const { return kind == BodyKind::dynamic; }
  /// Whether contacts push it.
  bool givesWay() const { return isDynamic() || kind == BodyKind::character; }
  bool isAwake() const { return isDynamic() && motion.restSteps != Motion::asleep; }
};

struct StoredPiece : Piece {
  BodySlot body{};
  PieceSlot next = PieceSlot::none;  ///< Of the same body.
  Pose pose;                         ///< In the world.
  Basis basis;                       ///< Of that pose.
  float radius = 0;                  ///< Of a ball around its position that holds it.
  float lever = 0;                   ///< How far its surface moves when the body turns by a radian.
  float swing = 0;                   ///< How far the body's spin may carry its surface in this step.
  Bounds reach;                      ///< Holds all that it may touch in this step.
  Bounds room;                       ///< Holds its reach, and changes seldom. Its size depends on history.

  Solid inWorld() const { return {solid.shape, pose, solid.polyhedron}; }
};

/// The bodies and their pieces, to be found by slot, by key and by place. Only the active ones cost a step anything.
class BodyStore {
 public:
  BodyStore(Vec3 gravity, float dt) : gravity_(gravity), dt_(dt) {}

  BodySlot add();
  void load(BodySlot slot, const Body& body, std::span<const Piece> pieces, bool disturbed);
  void remove(BodySlot slot);

  StoredBody& operator[](BodySlot slot) { return bodies_[indexOf(slot)]; }
  const StoredBody& operator[](BodySlot slot) const { return bodies_[indexOf(slot)]; }
  const StoredPiece& operator[](PieceSlot slot) const { return pieces_[indexOf(slot)]; }
  PieceSlot find(BodyKey key) const;
  /// One more than the highest slot of a body that was ever used.
  std::size_t slotCount() const { return bodies_.size(); }

  template <class Visit>
  void forEachPiece(BodySlot body, Visit visit) const {
    for (PieceSlot at = (*this)[body].firstPiece; at != PieceSlot::none; at = (*this)[at].next) visit(at);
  }

  /// Whether two pieces can block each other.
  bool interact(const StoredPiece& a, const StoredPiece& b) const {
    return meet(a.filter, b.filter) && (*this)[a.body].family != (*this)[b.body].family &&
           (passed_.empty() || !areKeptApart(a, b));
  }
  /// For this step, makes what two pieces belong to pass through each other: a dynamic body, or else an actor. Any
  /// dynamic body among them is active.
  void keepApart(const StoredPiece& a, const StoredPiece& b);

  /// Its linear acceleration while nothing holds it back.
  Vec3 accelerationOf(const Body& body) const {
    const Material& material = body.material;
    return (gravity_ * material.gravityScale + body.load.force / material.mass) * freeOf(material.lockPosition);
  }

  /// In no particular order.
  std::span<const BodySlot> active() const { return active_; }
  /// Wakes a dynamic body, and starts its wait for sleep afresh.
  void wake(BodySlot slot);
  /// Takes in the new motion of the active dynamic bodies, and lists them in no particular order.
  void finishStep(std::vector<BodySlot>& changed);

  /// The pieces whose pairs no longer hold, until they are declared fresh: they have come or gone, left their room, or
  /// begun or ceased to be active.
  std::span<const PieceSlot> stale() const { return stale_; }
  bool isStale(PieceSlot slot) const { return isStale_[indexOf(slot)] != 0; }
  void declareFresh();
  /// The actors that have lost a piece since the last step.
  std::span<const ActorId> lost() const { return lost_; }
  bool exists(PieceSlot slot) const { return filing_[indexOf(slot)].tree != nullptr; }

  /// Calls `visit(slot)`, in no particular order, for at least the pieces of dynamic bodies whose room meets the
  /// bounds.
  template <class Visit>
  void nearDynamic(const Bounds& bounds, Visit visit) const {
    dynamic_.query(bounds, [&](std::uint32_t item) { visit(PieceSlot{item}); });
  }

  /// The same for all other pieces.
  template <class Visit>
  void nearObstacles(const Bounds& bounds, Visit visit) const {
    obstacles_.query(bounds, [&](std::uint32_t item) { visit(PieceSlot{item}); });
  }

 private:
  /// Where a piece is listed.
  struct Filing {
    BoundsTree* tree = nullptr;
    BoundsTree::Leaf leaf = 0;
    PieceSlot nextInBucket = PieceSlot::none;
  };

  struct Passed {
    ActorId owner;
    std::uint32_t next;
  };

  ActorId ownerOf(const StoredPiece& piece) const {
    return (*this)[piece.body].isDynamic() ? (*this)[piece.body].family : piece.key.actor;
  }
  bool areKeptApart(const StoredPiece& a, const StoredPiece& b) const;
  StoredPiece& edit(PieceSlot slot) { return pieces_[indexOf(slot)]; }
  std::size_t bucketOf(BodyKey key) const;
  void fileByKey(PieceSlot slot);
  PieceSlot addPiece(BodySlot body, BodyKey key);
  void removePieces(PieceSlot& first);
  void loadPieces(BodySlot slot);
  void place(BodySlot slot);
  void makeRoom(PieceSlot slot);
  void markStale(PieceSlot slot);
  void setActive(BodySlot slot, bool active);

  Vec3 gravity_;
  float dt_;
  std::vector<StoredBody> bodies_;
  std::vector<BodySlot> freeBodies_;
  std::vector<BodySlot> active_;
  std::vector<std::uint32_t> placeInActive_;  ///< For each body.
  std::vector<StoredPiece> pieces_;
  std::vector<Filing> filing_;  ///< For each piece.
  std::vector<PieceSlot> freePieces_;
  std::vector<PieceSlot> buckets_;
  std::vector<PieceSlot> stale_;
  std::vector<std::uint8_t> isStale_;  ///< For each piece.
  std::vector<Piece> loading_;
  std::vector<ActorId> lost_;
  std::vector<Passed> passed_;
  BoundsTree dynamic_;
  BoundsTree obstacles_;
};

}  // namespace troupe::detail
