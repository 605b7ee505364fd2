#pragma once

#include "actors/actors.hpp"
#include "actors/features.hpp"

namespace troupe::detail {

/// Which actors follow which.
class Attachments final : public Feature {
 public:
  /// If it is full, any other actor may be missing from it.
  using Parents = List<ActorId, 32>;

  Attachments(Features& features, State& state, Actors& actors);

  /// Why the child cannot be attached to the parent; empty if it can.
  std::string obstacle(Location child, Location parent) const;
  /// Attaches where there is no obstacle, and moves the child to its place.
  void attach(Location child, Location parent, const Placement& placement);
  /// Records a link and no more. Adding them in the order of the children's ids is quickest.
  void link(Location child, ActorId parent, const Transform& local);
  void detach(ActorId child);
  ActorId parentOf(ActorId child) const;
  /// Its farthest ancestor, or else the actor itself.
  ActorId rootOf(ActorId actor) const;
  /// The transform that an actor would have if its farthest ancestor had this one.
  Transform carriedByHead(ActorId actor, const Transform& head);
  /// Calls `visit(child, head)` for each actor that is attached, with its farthest ancestor.
  template <class Visit>
  void forEachChild(Visit visit) {
    keepOrder();
    for (const Pair& pair : order_) visit(Location::of(pair.child), Location::of(pair.head));
  }

  /// Goes up whenever a link is made or broken, and at a restore.
  std::uint64_t revision() const { return revision_; }
  /// For one cache: whether any link was written since the last call.
  bool takeEdits() { return links_.takeAnyMark(editsReader_); }
  /// For one cache: the actors that have gained or lost a child since the last call, other than by a restore.
  Parents takeChangedParents() { return std::exchange(changedParents_, {}); }
  /// Gives an actor a world transform. If it is a child, its local one changes by as much.
  void move(Location actor, const Transform& to);
  /// If the actor is a child, makes its local position, and perhaps rotation, those that keep it just where it is.
  void anchor(Location actor, bool withRotation);

  /// Makes each child's transform its parent's times its own.
  void step(Phase phase) override;
  bool isNeeded() const override { return links_.wasUsed() || teleports_.wasUsed(); }
  /// All that the actor carries will count as teleported too.
  void teleported(Location actor) override;
  void release(std::span<const ActorId> gone) override;
  void restored() override;
  std::string_view findFault() override;

 private:
  struct Link {
    ActorId child;
    ActorId parent;
    Transform local;
  };

  struct Teleport {
    ActorId actor;
  };

  struct Pair {
    Row link;
    Actor child;
    Actor parent;
    Actor head;
  };

  const Link* find(ActorId child) const;
  void noteChange(ActorId parent);
  bool sortByDepth();
  void keepOrder();
  void findMovedTables();
  void placeChildren();
  void passOnTeleports();

  Features* features_;
  Actors* actors_;
  Records<Link> links_;           ///< By child.
  std::vector<Pair> order_;       ///< Parents before their children.
  std::vector<ActorId> parents_;  ///< Those of the order, ascending.
  Records<Teleport> teleports_;   ///< Those that children have yet to follow. State, since a host can teleport too.
  MarkReader linksReader_ = links_.addReader();
  MarkReader editsReader_ = links_.addReader();
  std::vector<MarkReader> readers_;  ///< For each table of actors.
  std::uint64_t revision_ = 0;
  std::uint64_t orderedAt_ = 0;  ///< The revision of `order_`.
  std::uint64_t placedAt_ = 0;   ///< The revision at which children were last placed.
  Parents changedParents_;
  std::vector<const ActorTable*> moved_;
  std::vector<Actor> heads_;  ///< For each link, once it is in the order.
  std::vector<Row> chain_;
  std::vector<ActorId> teleported_;
  std::vector<bool> carried_;  ///< For each link, whether one of its child's ancestors was teleported.
};

}  // namespace troupe::detail
