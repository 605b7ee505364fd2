#pragma once

#include "actors/actors.hpp"
#include "physics/limits.hpp"

// MotionModifiers as state: a column of the classes that move by themselves, which lasts until they next do.
namespace troupe::detail {

/// The neutral ones for an actor that has none.
inline MotionModifiers modifiersOf(Location actor) {
  const auto& column = actor.table->motion.modifiers;
  const MotionModifiers given = column ? actor.get(*column) : MotionModifiers{};
  return {.gravityScale = limited(given.gravityScale, -1e3F, 1e3F),
          .maxFallSpeed = limited(given.maxFallSpeed, 0, maxSpeed),
          .speedScale = limited(given.speedScale, 0, 1e3F),
          .buoyancy = limited(given.buoyancy, 0, 1e3F),
          .drag = limited(given.drag, 0, 1e6F)};
}

/// What is left of gravity, with buoyancy taken off.
inline float gravityFactor(const MotionModifiers& modifiers) {
  return modifiers.gravityScale * (1 - modifiers.buoyancy);
}

/// For a feature that moves a class's actors by their velocity, as it is constructed.
void declareMover(ActorTable& table, Mover mover);

/// Makes the modifiers neutral again. It comes after every feature that moves actors.
class ModifierReset final : public Feature {
 public:
  explicit ModifierReset(Actors& actors);

  void step(Phase phase) override;
  bool isNeeded() const override {
    return std::ranges::any_of(tables_, [](const auto& each) { return each.first->wasUsed(); });
  }

 private:
  std::vector<std::pair<ActorTable*, MarkReader>> tables_;
};

}  // namespace troupe::detail
