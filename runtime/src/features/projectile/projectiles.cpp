#include "features/projectile/projectiles.hpp"

#include "actors/modifiers.hpp"
#include "physics/limits.hpp"
#include "physics/walking/planes.hpp"
#include "space/surface_motion.hpp"

namespace troupe::detail {
namespace {

/// A bounce begins this far from the surface, or rounding could make it begin inside.
constexpr float bounceClearance = 1e-3F;
constexpr float slowestBounce = 0.5F;  ///< Metres a second.
constexpr int maxSurfacesSlidOn = 6;

}  // namespace

Vec3 Projectiles::Flight::matching(const Strike& strike) const {
  return speedScale > 0 ? limited(strike.surfaceVelocity / speedScale, maxSpeed) : strike.surfaceVelocity;
}

float Projectiles::Flight::leastBounce() const { return std::max(slowestBounce, length(weight)); }

Projectiles::Projectiles(const Game& game, Actors& actors, const Colliders& colliders, WholeBodies& wholes,
                         SceneIndex& scene, Hits& hits)
    : ComponentFeature(actors, {Phase::movement}),
      gravity_(game.gravity()),
      dt_(1 / static_cast<float>(game.stepRate())),
      colliders_(&colliders),
      wholes_(&wholes),
      scene_(&scene),
      hits_(&hits) {
  for (const Class& each : classes()) declareMover(*each.table, Mover::projectile);
}

void Projectiles::step(Phase /*phase*/) {
  bool caughtUp = false;
  forEachAwake([&](Location actor, const ProjectileColumns& columns) {
    if (!std::exchange(caughtUp, true)) scene_->catchUp(SceneIndex::Needed::allButProjectiles);
    fly(actor, columns);
  });
}

void Projectiles::fly(Location actor, const ProjectileColumns& columns) {
  if (!actor.get(columns.enabled)) return;
  Actor handle = actor.actor();
  Vec3 velocity = actor.get(ActorColumns::velocity);
  if (velocity == Vec3{} && actor.get(columns.stopped)) return;
  if (velocity == Vec3{} && !actor.get(columns.begun)) velocity = handle.forward() * actor.get(columns.speed);
  actor.change(columns.begun, true);
  actor.change(columns.stopped, false);

  Flight flight = freeFlight(actor, columns, velocity);
  const ProjectileSweeper sweeper(*scene_, *colliders_, *wholes_, actor, actor.get(columns.struck), dt_);
  std::optional<Strike> strike = sweeper.firstStrike(flight.move);
  if (strike && actor.get(columns.settled) && columns.hasBouncesLeft(actor)) strike = slide(sweeper, strike, flight);
  if (strike) rebound(actor, sweeper, *strike, flight);
  handle.setPosition(actor.get(ActorColumns::position) + flight.move);
  actor.change(ActorColumns::velocity, flight.velocity);
}

TROUPE_FLATTEN Projectiles::Flight Projectiles::freeFlight(Location actor, const ProjectileColumns& columns,
                                                           Vec3 velocity) const {
  const MotionModifiers modifiers = modifiersOf(actor);
  velocity = limited(velocity, maxSpeed);
  velocity.y = std::max(velocity.y, 0 - modifiers.maxFallSpeed);
  const Vec3 weight = limited(gravity_ * (actor.get(columns.gravityScale) * gravityFactor(modifiers) * dt_), maxSpeed);
  Vec3 gain = modifiers.drag > 0 ? (velocity + weight) / (1 + modifiers.drag * dt_) - velocity : weight;
  gain.y = std::max(gain.y, -modifiers.maxFallSpeed - velocity.y);
  return {velocity + gain, (velocity + gain / 2) * (dt_ * modifiers.speedScale), gain, weight, modifiers.speedScale};
}

/// Turns the flight along the surfaces that it meets too slowly for an impact. Returns the first that it meets faster.
std::optional<Strike> Projectiles::slide(const ProjectileSweeper& sweeper, std::optional<Strike> strike,
                                         Flight& flight) const {
  Planes surfaces;
  Vec3 settling;  // The part of the move that keeps it just touching them.
  for (int i = 0; strike && i < maxSurfacesSlidOn; ++i) {
    const Vec3 relative = flight.velocity - flight.matching(*strike);
    if (-dot(relative - flight.gain, strike->normal) > flight.leastBounce()) return strike;
    surfaces.add(strike->normal);
    const Vec3 along = surfaces.deflect(relative);
    const float braking = surfaceFriction(strike->obstacle) * distance(along, relative);
    flight.velocity = flight.matching(*strike) + normalized(along) * std::max(length(along) - braking, 0.0F);
    flight.gain = {};

    const Vec3 travel = flight.velocity * (dt_ * flight.speedScale);
    settling += strike->normal * dot(strike->reached - travel - settling, strike->normal);
    flight.move = travel + settling;
    strike = sweeper.firstStrike(flight.move);
  }
  if (strike) flight.velocity = flight.move = {};  // It is wedged.
  return std::nullopt;
}

/// Ends the flight at an impact.
void Projectiles::rebound(Location actor, const ProjectileSweeper& sweeper, const Strike& strike, Flight& flight) {
  const ProjectileColumns& columns = *find(actor);
  const Vec3 before = flight.velocity - flight.gain * (1 - strike.fraction);
  if (columns.hasBouncesLeft(actor)) {
    actor.set(columns.bounced, actor.get(columns.bounced) + 1);
    actor.set(columns.struck, strike.obstacle.key.actor);
    const float approach = std::max(dot(flight.matching(strike) - before, strike.normal), 0.0F);
    const float departure = approach * limited(actor.get(columns.bounciness), 0, 1);
    if (departure < flight.leastBounce() && dot(flight.weight, strike.normal) < 0) actor.change(columns.settled, true);
    flight.velocity = before + strike.normal * (approach + departure);
    flight.move = sweeper.cutShort(strike.reached + strike.normal * bounceClearance);
  } else {
    actor.set(columns.stopped, true);
    flight.velocity = {};
    flight.move = strike.surfaceVelocity == Vec3{} ? strike.reached : sweeper.cutShort(strike.reached);
  }
  noteHit(actor, strike, distance(flight.velocity, before));
}

void Projectiles::noteHit(Location actor, const Strike& strike, float speedChange) {
  const auto& root = actor.table->components()[0].shape;
  hits_->add({.first = actor.id(),
              .second = strike.obstacle.key.actor,
              .point = strike.point,
              .normal = strike.normal,
              .impulse = speedChange * (root ? limited(actor.get(root->mass), 0, 1e6F) : 1),
              .firstReports = !root || actor.get(root->reportHits),
              .secondReports = strike.obstacle.reportHits});
}

}  // namespace troupe::detail
