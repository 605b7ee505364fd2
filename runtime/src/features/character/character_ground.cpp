// The members of Characters that have to do with what a character stands on.
#include "features/character/characters.hpp"
#include "space/solids.hpp"

namespace troupe::detail {
namespace {

/// Ground that goes farther than this in one step was teleported, and leaves its riders behind.
constexpr float longestRide = 1;
/// Nor do they ride a dynamic body that rolls, or that tilts by more radians a second than this.
constexpr float fastestTilt = 3;
/// Metres a second. A character that is put inside a wall gets out faster, but that is no speed to pass on.
constexpr float hardestPress = 10;
/// A character bears on a body with at most so many times the body's own mass. With more, it would squeeze a ball out
/// from under its feet like a pip.
constexpr float mostOnFlat = 50;
constexpr float mostOnRound = 3;

/// Where one of an actor's components is, if it has it.
std::optional<Pose> poseOfComponent(Location actor, NameId component) {
  const auto index = actor ? actor.table->components().find(component) : std::nullopt;
  return index ? std::optional(poseOf(actor.transformOf(*index))) : std::nullopt;
}

}  // namespace

Vec3 Characters::ride(Location actor, Walk& walk) {
  const CharacterColumns& columns = characterOf(actor);
  const Location ground = actors_->living(actor.get(columns.ground));
  const std::optional<Pose> pose = poseOfComponent(ground, actor.get(columns.groundShape));
  if (!pose || *pose == Pose{actor.get(columns.groundPosition), actor.get(columns.groundRotation)}) return {};
  if (neighbourhood_.carries(ground)) return {};

  const Vec3 tilted = pose->rotation * (inverse(actor.get(columns.groundRotation)) * Vec3{0, 1, 0});
  if (actor.get(columns.walker.weight) != 0 &&
      (actor.get(columns.groundIsRound) || length(levelOf(tilted)) > fastestTilt * dt_ || tilted.y < 0))
    return {};

  const Vec3 place = pose->position + pose->rotation * actor.get(columns.anchor);
  const Vec3 way = place - actor.get(ActorColumns::position);
  if (!(length(way) <= longestRide)) return {};
  walk.ride(place, ground.id());
  if (const Quat before = actor.get(columns.groundRotation); pose->rotation != before) {
    actor.actor().setRotation(Quat::fromYaw(yawOf(pose->rotation * inverse(before))) *
                              actor.get(ActorColumns::rotation));
  }
  return way;
}

void Characters::noteGround(Location actor, const Stride& stride) {
  const CharacterColumns& columns = characterOf(actor);
  const BodyKey ground = stride.ground ? stride.ground->obstacle->key : BodyKey{};
  actor.change(columns.ground, ground.actor);
  actor.change(columns.groundShape, ground.shape);
  actor.change(columns.groundIsRound, stride.ground && stride.ground->obstacle->solid.shape.radius > 0);
  const std::optional<Pose> pose = poseOfComponent(actors_->locate(ground.actor), ground.shape);
  if (!pose) return;
  actor.change(columns.groundPosition, pose->position);
  actor.change(columns.groundRotation, pose->rotation);
  // The anchor stays for as long as it leads to the feet: to work it out again in each step would add up rounding.
  if (pose->position + pose->rotation * actor.get(columns.anchor) != stride.feet) {
    actor.change(columns.anchor, inverse(pose->rotation) * (stride.feet - pose->position));
  }
}

/// Tells the solver how it moves with its ground, and whether it weighs on that. Its columns are still those of the
/// last step.
void Characters::noteBearing(Location actor, const Stride& stride, Vec3 ridden, const Intent& intent) {
  const Obstacle* ground = stride.ground ? stride.ground->obstacle : nullptr;
  const bool weighs = ground != nullptr && ground->dynamic && gravity_ != 0;
  const Location body = weighs ? wholes_->wholeOf(actors_->locate(ground->key.actor)) : Location{};
  const SelfMotion::Walker& columns = characterOf(actor).walker;

  Vec3 carried = ground != nullptr ? ridden / dt_ : Vec3{};
  // It reads a body's velocity only if that has moved it, since nothing else would wake it.
  if (weighs && ridden != Vec3{}) carried = wholes_->velocityAt(body, stride.ground->point);
  if (weighs && !actor.get(characterOf(actor).ground))
    carried.y = std::min(actor.get(characterOf(actor).velocity).y, 0.0F);
  if (!weighs) carried += limited(stride.pressed / dt_, hardestPress);
  actor.change(columns.carried, carried);
  actor.change(columns.weight, weighs ? intent.gravity / gravity_ : 0);

  // For the same reason, it reads the body's mass only when something else changes.
  if (!weighs) return actor.change(columns.mass, 0);
  if (ridden == Vec3{} && ground->key.actor == actor.get(characterOf(actor).ground) && actor.get(columns.mass) > 0)
    return;
  const float most = materialOf(body).mass * (ground->solid.shape.radius > 0 ? mostOnRound : mostOnFlat);
  actor.change(columns.mass, std::min(materialOf(actor).mass, most));
}

}  // namespace troupe::detail
