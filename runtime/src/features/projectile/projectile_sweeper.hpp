#pragma once

#include "space/scene_index.hpp"
#include "space/whole_bodies.hpp"

namespace troupe::detail {

/// Where a projectile's move meets a surface.
struct Strike : Meeting {
  SceneIndex::Entry obstacle;
  Vec3 reached;  ///< The move that leaves it touching the surface, as that is now.
  Vec3 surfaceVelocity;
};

/// Finds out what one projectile would strike from where it is.
class ProjectileSweeper {
 public:
  /// `struck` is the actor that it last bounced off, if any.
  ProjectileSweeper(const SceneIndex& scene, const Colliders& colliders, WholeBodies& wholes, Location projectile,
                    ActorId struck, float dt);

  std::optional<Strike> firstStrike(Vec3 move) const;
  /// As much of a move as takes it into nothing that blocks and stands still.
  Vec3 cutShort(Vec3 move) const;

 private:
  bool canStrike(const SceneIndex::Entry& entry) const;
  std::optional<Strike> strikeOn(const SceneIndex::Entry& entry, Vec3 move, Vec3 carried, Inside inside) const;
  std::optional<Strike> firstAsThingsStand(Vec3 move) const;
  std::optional<Strike> firstAsThingsMoved(Vec3 move, float range) const;

  const SceneIndex* scene_;
  WholeBodies* wholes_;
  bool enabled_ = true;
  Solid solid_;
  Filter filter_;
  std::array<ActorId, 2> spared_;
  ActorId struck_;
  float dt_;
};

}  // namespace troupe::detail
