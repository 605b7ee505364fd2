#include "wanderer.gen.hpp"

void Wanderer::beginPlay(Context& ctx) {
  setHome(position());
  onTimer(ctx, Timers::choose);
}

void Wanderer::onTimer(Context& ctx, Name /*timer*/) {
  setGoal(home() + ctx.rng().inBox({-roam(), 0, -roam()}, {roam(), 0, roam()}));
  startTimer(Timers::choose, ctx.rng().uniform(3, 6));
}

void Wanderer::tick(Context& /*ctx*/) {
  const Vec3 way = (goal() - position()) * Vec3{1, 0, 1};
  if (length(way) < 0.2F) return steer({});
  steer(normalized(way));
  setRotation(Quat::fromYaw(troupe::math::degrees(troupe::math::atan2(way.x, way.z))));
}
