#include "features/projectile/projectiles.hpp"

#include "actors/modifiers.hpp"
#include "physics/limits.hpp"
#include "space/solids.hpp"

namespace troupe::detail {
namespace {

/// A bounce begins this far from the surface, or rounding could make it begin inside.
constexpr float bounceClearance = 1e-3F;

}  // namespace

Projectiles::Projectiles(const Game& game, Actors& actors, const Colliders& colliders, SceneIndex& scene, Hits& hits)
    : ComponentFeature(actors, {Phase::movement}),
      gravity_(game.gravity()),
      dt_(1 / static_cast<float>(game.stepRate())),
      colliders_(&colliders),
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
  Vec3 velocity = handle.velocity();
  if (velocity == Vec3{} && actor.get(columns.stopped)) return;
  if (velocity == Vec3{} && !actor.get(columns.begun)) velocity = handle.forward() * actor.get(columns.speed);
  actor.change(columns.begun, true);
  actor.change(columns.stopped, false);

  const MotionModifiers modifiers = modifiersOf(actor);
  velocity = limited(velocity, maxSpeed);
  velocity.y = std::max(velocity.y, 0 - modifiers.maxFallSpeed);
  Vec3 pull = limited(gravity_ * (actor.get(columns.gravityScale) * gravityFactor(modifiers) * dt_), maxSpeed);
  if (modifiers.drag > 0) pull = (velocity + pull) / (1 + modifiers.drag * dt_) - velocity;
  pull.y = std::max(pull.y, -modifiers.maxFallSpeed - velocity.y);
  const Vec3 move = (velocity + pull / 2) * (dt_ * modifiers.speedScale);
  if (const auto strike = firstStrike(actor, move)) {
    const Meeting& meeting = strike->meeting;
    velocity = rebound(actor, velocity + pull * meeting.fraction, *strike);
    const float clearance = actor.get(columns.stopped) ? 0 : bounceClearance;
    handle.setPosition(handle.position() + move * meeting.fraction + meeting.normal * clearance);
  } else {
    velocity += pull;
    handle.setPosition(handle.position() + move);
  }
  actor.change(ActorColumns::velocity, velocity);
}

[[gnu::flatten]] std::optional<Projectiles::Strike> Projectiles::firstStrike(Location actor, Vec3 move) const {
  const auto& root = actor.table->components()[0].shape;
  if (root && !actor.get(root->enabled)) return std::nullopt;
  Solid solid = root ? solidOf(actor, 0, *colliders_) : Solid{.pose = {actor.get(ActorColumns::position)}};
  solid.polyhedron = nullptr;  // A mesh flies as its box.
  const Filter filter = root ? root->filter(*actor.table, actor.row) : Filter{};
  const std::array spared{actor.get(ActorColumns::owner), actor.get(ActorColumns::instigator)};

  std::optional<Strike> first;
  scene_->searchAlong(solid, move, [&](const SceneIndex::Entry& entry) {
    const bool counts = entry.playing && !entry.projectile && meet(filter, entry.filter) &&
                        std::ranges::find(spared, entry.key.actor) == spared.end();
    const auto met = counts ? cast(solid, move, entry.solid, Inside::meets) : std::nullopt;
    if (met && (!first || std::pair(met->fraction, entry.key) < std::pair(first->meeting.fraction, first->obstacle))) {
      first = Strike{*met, entry.key, entry.reportHits};
    }
    return first ? first->meeting.fraction : 1.0F;
  });
  return first;
}

/// Notes the hit, and returns the velocity after it.
Vec3 Projectiles::rebound(Location actor, Vec3 velocity, const Strike& strike) {
  const ProjectileColumns& columns = *find(actor);
  const Vec3 normal = strike.meeting.normal;
  Vec3 after;
  if (const std::int32_t bounced = actor.get(columns.bounced); bounced < actor.get(columns.bounces)) {
    actor.set(columns.bounced, bounced + 1);
    after = velocity -
            normal * (std::min(dot(velocity, normal), 0.0F) * (1 + limited(actor.get(columns.bounciness), 0, 1)));
  } else {
    actor.set(columns.stopped, true);
  }
  const auto& root = actor.table->components()[0].shape;
  hits_->add({.first = actor.id(),
              .second = strike.obstacle.actor,
              .point = strike.meeting.point,
              .normal = normal,
              .impulse = length(after - velocity) * (root ? limited(actor.get(root->mass), 0, 1e6F) : 1),
              .firstReports = !root || actor.get(root->reportHits),
              .secondReports = strike.obstacleReports});
  return after;
}

}  // namespace troupe::detail
