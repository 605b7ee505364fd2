#pragma once

#include "world/characters.hpp"
#include "world/projectiles.hpp"
#include "world/timeline.hpp"

namespace troupe::detail {

/// Phase 6: turns, waypoints, projectiles and then characters.
///
/// A table is passed over if nothing was written to it since its last turn began, and, for characters, if the scene is
/// as it was. That turn changed nothing, so the next would not either.
class Movement {
 public:
  Movement(const Game& game, const Timeline& timeline, Actors& actors, Signals& signals, const Colliders& colliders,
           SceneIndex& scene, Hits& hits);

  void run();
  /// To be called when the state has been replaced: a step that failed may have left turns unfinished.
  void restored() { wasRestored_ = true; }

 private:
  void rotate(Location actor) const;
  void reportArrivals();
  void flyProjectiles();
  void moveCharacters();

  int stepRate_;
  const Timeline* timeline_;
  Signals* signals_;
  SceneIndex* scene_;
  Projectiles projectiles_;
  Characters characters_;
  std::vector<ActorTable*> tables_;
  std::vector<ActorTable*> written_;  ///< Those whose turn it is in this step.
  std::vector<Location> queue_;
  std::uint64_t sceneSeen_ = 0;  ///< Its revision when characters last began to move.
  bool wasRestored_ = false;
};

}  // namespace troupe::detail
