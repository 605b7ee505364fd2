#pragma once

#include <troupe/described/rotating_movement.component.gen.hpp>

#include "actors/components/component_feature.hpp"

namespace troupe::detail {

/// Turns the actors that have a `rotatingMovement`.
class Rotating final : public ComponentFeature<RotatingMovementSettings> {
 public:
  Rotating(const Game& game, Actors& actors)
      : ComponentFeature(actors, {Phase::movement}), stepRate_(static_cast<float>(game.stepRate())) {}

  void step(Phase /*phase*/) override {
    forEachAwake([&](Location actor, const RotatingMovementSettings& settings) {
      const float degrees = actor.get(settings.degreesPerSecond) / stepRate_;
      if (!actor.get(settings.enabled) || degrees == 0) return;
      actor.actor().setRotation(actor.get(ActorColumns::rotation) *
                                Quat::fromAxisAngle(actor.get(settings.axis), degrees));
    });
  }

 private:
  float stepRate_;
};

}  // namespace troupe::detail
