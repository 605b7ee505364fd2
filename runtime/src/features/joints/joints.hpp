#pragma once

#include "actors/lifecycle.hpp"
#include "actors/signals.hpp"
#include "features/joints/joint_columns.hpp"
#include "space/tie_feature.hpp"
#include "space/whole_bodies.hpp"

namespace troupe::detail {

/// Makes the joints that components describe, hands them to the physics layer, and ends them.
class Joints final : public TieFeature<JointColumns, Joint> {
 public:
  Joints(Actors& actors, PhysicsScene& physics, const Colliders& colliders, const Attachments& attachments,
         Families& families, WholeBodies& wholes, EventLog& events, Lifecycle& lifecycle, Signals& signals);

  /// Nothing unless the actor has that joint, and it has been made and has not ended.
  std::optional<JointInfo> infoOf(Location actor, Name component) const;

  /// The dynamic bodies that are joined to an actor, at any remove and in spawn order, unless any of them is held by
  /// the world or by a body that is not dynamic. They last until the next call.
  std::span<const ActorId> hangingFrom(Location actor);

  /// Its joints are made here, before their bodies can move.
  void placed(Location actor) override;
  void ending(Location actor) override;

 private:
  std::optional<Joint> tieOf(Location actor, const Class& component) override;
  void afterSolving() override;

  /// Makes it anew if its settings call for another.
  JointBond bondOf(Location actor, const Class& component);
  JointBond make(Location actor, const Class& component, JointBond bond);
  Pose spaceOf(ActorId body);
  /// Adds what is joined to it to `hanging_`. Returns false if that cannot move.
  bool reachFrom(ActorId body);
  void wakeBodies(const JointBond& bond);
  void follow(Location actor, const JointBond& bond);
  void end(Location actor, const JointColumns& columns, Name reason);

  Actors* actors_;
  const Colliders* colliders_;
  const Attachments* attachments_;
  Families* families_;
  WholeBodies* wholes_;
  EventLog* events_;
  Lifecycle* lifecycle_;
  Signals* signals_;
  std::vector<BodyKey> keys_;    ///< Of the joints at one actor.
  std::vector<BodyKey> broken_;  ///< Apart from those, since a hook that hears of a break may teleport.
  std::vector<ActorId> hanging_;
  NameMap<ActorId> reached_;
};

}  // namespace troupe::detail
