#pragma once

#include "features/bodies/body_columns.hpp"
#include "space/hits.hpp"
#include "space/physics_scene.hpp"
#include "space/shape_mirror.hpp"
#include "space/whole_bodies.hpp"

namespace troupe::detail {

/// Hands the actors' blocking shapes to the physics layer, and takes back their motion, their contacts and their hits.
class Bodies final : public Feature, PhysicsScene::Supplier {
 public:
  Bodies(const Game& game, Actors& actors, PhysicsScene& physics, const Colliders& colliders, Attachments& attachments,
         Families& families, WholeBodies& wholes, Hits& hits);

  /// Throws unless the actor's root is `dynamic`.
  const BodyColumns::Dynamic& dynamicColumnsOf(Location actor) const;
  void setKinematic(Location actor, bool kinematic);

  /// A kinematic body that has just begun play pushes with its first move too.
  void step(Phase phase) override;
  bool isNeeded() const override {
    return std::ranges::any_of(classes_, [](const Class& each) { return each.mirror.table().wasUsed(); });
  }
  /// Keeps a kinematic body from pushing its way to where it now is.
  void teleported(Location actor) override;
  void restored() override;

 private:
  /// A dynamic body is in the first slot of its actor. Any other actor has a body for each shape.
  using Mirror = ShapeMirror<BodySlot>;

  struct Class {
    BodyColumns columns;
    Mirror mirror;
    MarkReader newcomers;
    bool isUnsettled = false;  ///< Whether it has a kinematic body that must be looked at again in the next step.
  };

  struct ShapeBody {
    std::optional<BodySlot>* slot;
    Body body;
    Piece piece;
  };

  Class& classOf(Location actor) { return *byTable_[actor.table->index()]; }
  void beforeSolving() override;
  void afterSolving() override;
  void refresh(Location actor);
  void refreshWhole(Location actor, Mirror::Slots slots);
  void refreshShapes(Location actor, Mirror::Slots slots);
  /// Returns whether it is another than before.
  bool noteDigest(Location actor, std::int64_t digest);
  void put(std::optional<BodySlot>& slot, const Body& body, std::span<const Piece> pieces, bool disturbed);
  void drop(Mirror::Slots slots);

  Actors* actors_;
  const Colliders* colliders_;
  Attachments* attachments_;
  Families* families_;
  WholeBodies* wholes_;
  Hits* hits_;
  float dt_;
  Dynamics* dynamics_;
  std::deque<Class> classes_;
  std::vector<Class*> byTable_;
  std::vector<std::uint64_t> forms_;    ///< Of dynamic bodies, by slot.
  std::vector<ActorId> changedWholes_;  ///< Those of which a part may have changed.
  std::vector<ShapeBody> shapeBodies_;
};

}  // namespace troupe::detail
