#pragma once

#include "actors/feature.hpp"
#include "features/bodies/body_columns.hpp"
#include "physics/dynamics.hpp"
#include "space/colliders.hpp"
#include "space/hits.hpp"
#include "space/shape_mirror.hpp"

namespace troupe::detail {

/// Hands the actors' blocking shapes to the physics layer, and takes back their motion, their contacts and their hits.
class Bodies final : public Feature {
 public:
  Bodies(State& state, const Game& game, Actors& actors, const Colliders& colliders, Hits& hits);

  void step(Phase phase) override;
  /// Keeps a kinematic body from pushing its way to where it now is.
  void teleported(Location actor) override;
  void restored() override;
  std::string_view findFault() override;

 private:
  using Mirror = ShapeMirror<BodySlot>;

  const BodyColumns& columnsOf(Location actor) const { return *columns_[actor.table->index()]; }
  void refresh(Location actor, std::span<const std::size_t> shapes, Mirror::Slots slots);
  /// Fills `gathered_` with the actor's bodies, and returns their digest: 0 for none.
  std::int64_t gather(Location actor);

  Actors* actors_;
  const Colliders* colliders_;
  Hits* hits_;
  float dt_;
  Records<Contact> contacts_;
  Dynamics dynamics_;
  std::vector<std::optional<BodyColumns>> columns_;  ///< For each class.
  std::vector<Mirror> mirrors_;
  std::vector<Body> gathered_;
  std::vector<const Polyhedron*> polyhedra_;  ///< For each of `gathered_`.
};

}  // namespace troupe::detail
