#pragma once

#include "features/character/character_columns.hpp"
#include "physics/walking/walk.hpp"
#include "space/hits.hpp"
#include "space/scene_index.hpp"

namespace troupe::detail {

/// Hands each character and its surroundings to the physics layer, and takes back its motion, its ground and its hits.
class Characters final : public ComponentFeature<CharacterColumns>, private Surroundings {
 public:
  Characters(const Game& game, Actors& actors, SceneIndex& scene, Hits& hits);

  void step(Phase phase) override;

 private:
  const CharacterColumns& characterOf(Location actor) const { return *find(actor); }
  /// It writes nothing for a character that stands still.
  void move(Location actor);
  std::span<const Obstacle* const> near(const Bounds& bounds) override;

  Intent intentOf(Location actor) const;
  void ride(Location actor, Walk& walk);
  Vec3 push(Location actor, const Stride& stride);
  void noteGround(Location actor, const Stride& stride);
  void noteTouches(Location actor, const Stride& stride);

  float gravity_;
  float dt_;
  Actors* actors_;
  SceneIndex* scene_;
  Hits* hits_;
  CharacterSweeper sweeper_;
  ActorId mover_;
  Filter moverFilter_;
  std::vector<const Obstacle*> nearby_;
  std::vector<Location> queue_;
  std::uint64_t sceneSeen_ = 0;  ///< Its revision when characters last began to move.
};

}  // namespace troupe::detail
