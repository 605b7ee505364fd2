#include "world/movement.hpp"

#include "world/waypoints.hpp"

namespace troupe::detail {
namespace {

template <class Visit>
void forEachPlayingIn(ActorTable& table, Visit visit) {
  for (Location actor{&table, 0}; actor.row < table.size(); ++actor.row) {
    if (actor.playing()) visit(actor);
  }
}

}  // namespace

Movement::Movement(const Game& game, const Timeline& timeline, Actors& actors, Signals& signals,
                   const Colliders& colliders, SceneIndex& scene, Hits& hits)
    : stepRate_(game.stepRate()),
      timeline_(&timeline),
      signals_(&signals),
      scene_(&scene),
      projectiles_(game, colliders, scene, hits),
      characters_(game, actors, scene, hits) {
  for (ActorTable& table : actors.tables()) {
    const Movers& movers = table.extra().movers;
    if (movers.character || movers.waypoints || movers.projectile || movers.rotating) tables_.push_back(&table);
  }
  written_.reserve(tables_.size());
}

void Movement::run() {
  written_.clear();
  queue_.clear();
  for (ActorTable* table : tables_) {
    if (table->takeAnyMark(Reader::movement)) written_.push_back(table);
  }
  if (std::exchange(wasRestored_, false)) written_ = tables_;
  for (ActorTable* table : written_) {
    const Movers& movers = table->extra().movers;
    if (!movers.waypoints && !movers.rotating) continue;
    forEachPlayingIn(*table, [&](Location actor) {
      if (movers.rotating) rotate(actor);
      if (movers.waypoints && followWaypoints(actor, *timeline_, stepRate_)) queue_.push_back(actor);
    });
  }
  reportArrivals();
  flyProjectiles();
  moveCharacters();
}

void Movement::rotate(Location actor) const {
  const RotatingSettings& settings = *actor.table->extra().movers.rotating;
  const float degrees = actor.get(settings.degreesPerSecond) / static_cast<float>(stepRate_);
  if (!actor.get(settings.enabled) || degrees == 0) return;
  actor.actor().setRotation(actor.get(ActorColumns::rotation) * Quat::fromAxisAngle(actor.get(settings.axis), degrees));
}

void Movement::reportArrivals() {
  if (queue_.empty()) return;
  std::ranges::sort(queue_, {}, &Location::id);
  for (const Location actor : queue_) {
    if (actor.alive()) signals_->emit(actor, "arrived", {});
  }
  written_ = tables_;  // Signals run hooks, which may have written to any.
}

void Movement::flyProjectiles() {
  bool caughtUp = false;
  for (ActorTable* table : written_) {
    if (!table->extra().movers.projectile || table->size() == 0) continue;
    if (!std::exchange(caughtUp, true)) scene_->catchUp(SceneIndex::Needed::allButProjectiles);
    forEachPlayingIn(*table, [&](Location actor) { projectiles_.fly(actor); });
  }
}

void Movement::moveCharacters() {
  const auto hasCharacters = [](const ActorTable* table) {
    return table->extra().movers.character && table->size() > 0;
  };
  if (std::ranges::none_of(tables_, hasCharacters)) return;
  scene_->catchUp(SceneIndex::Needed::blocking);
  const bool sceneChanged = std::exchange(sceneSeen_, scene_->revision()) != scene_->revision();
  // One that moves may run into any other, so they rest only all together.
  if (!sceneChanged && std::ranges::none_of(written_, hasCharacters)) return;
  queue_.clear();
  for (ActorTable* table : tables_) {
    if (hasCharacters(table)) forEachPlayingIn(*table, [&](Location actor) { queue_.push_back(actor); });
  }
  std::ranges::sort(queue_, {}, &Location::id);
  for (const Location actor : queue_) characters_.move(actor);
}

}  // namespace troupe::detail
