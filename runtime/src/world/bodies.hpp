#pragma once

#include "physics/dynamics.hpp"
#include "world/colliders.hpp"
#include "world/hits.hpp"
#include "world/shape_mirror.hpp"

namespace troupe::detail {

/// Hands the actors' blocking shapes to the physics layer, and takes back their motion, their contacts and their hits.
class Bodies {
 public:
  Bodies(State& state, const Game& game, Actors& actors, const Colliders& colliders, Hits& hits);

  /// Phase 7.
  void step();
  /// To be called when the state has been replaced.
  void restored();

  /// Whether the contacts are in order.
  bool sound() const;

 private:
  using Mirror = ShapeMirror<BodySlot>;

  void refresh(Location actor, std::span<const std::size_t> shapes, Mirror::Slots slots);
  /// Fills `gathered_` with the actor's bodies, and returns their digest: 0 for none.
  std::int64_t gather(Location actor);

  Actors* actors_;
  const Colliders* colliders_;
  Hits* hits_;
  float dt_;
  Records<Contact> contacts_;
  Dynamics dynamics_;
  std::vector<Mirror> mirrors_;
  std::vector<Body> gathered_;
  std::vector<const Polyhedron*> polyhedra_;  ///< For each of `gathered_`.
};

}  // namespace troupe::detail
