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
  /// For one cache: the actors that have gained or lost a child since the last call, other than by a restore.
  Parents takeChangedParents() { return std::exchange(changedParents_, {}); }
  /// Gives an actor a world transform. If it is a child, its local one changes by as much.
  void move(Location actor, const Transform& to);
  /// If the actor is a child, makes its local position, and perhaps rotation, those that keep it just where it is.
  void anchor(Location actor, bool withRotation);

  /// Makes each child's transform its parent's times its own.
  void step(Phase phase) override;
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
  };

  const Link* find(ActorId child) const;
  void noteChange(ActorId parent);
  bool sortByDepth();
  void findMovedTables();
  void placeChildren();
  void passOnTeleports();

  Features* features_;
  Actors* actors_;
  Records<Link> links_;          ///< By child.
  std::vector<Pair> order_;      ///< Parents before their children.
  Records<Teleport> teleports_;  ///< Those that children have yet to follow. State, since a host can teleport too.
  MarkReader linksReader_ = links_.addReader();
  std::vector<MarkReader> readers_;  ///< For each table of actors.
  bool orderIsStale_ = false;
  Parents changedParents_;
  std::vector<const ActorTable*> moved_;
  std::vector<bool> placed_;
  std::vector<Row> chain_;
  std::vector<ActorId> teleported_;
  std::vector<bool> carried_;  ///< For each link, whether one of its child's ancestors was teleported.
};

}  // namespace troupe::detail
