#include "features/wheels/wheels.hpp"

#include <troupe/core/math.hpp>

#include "space/solids.hpp"

namespace troupe::detail {
namespace {

/// Where a wheel is against its place of rest.
Transform articulationOf(const WheelColumns& wheel, const Table& table, Row row) {
  const WheelMemory memory = table.get(wheel.memory, row);
  return {{0, limited(memory.lift, -1, 1) * wheel.travel.of(table, row), 0},
          Quat::fromYaw(wheel.steerDegrees.of(table, row)) *
              Quat::fromAxisAngle({1, 0, 0}, math::degrees(limited(memory.angle, -maxSize, maxSize)))};
}

/// The first of its own shapes that blocks now.
std::optional<BodyKey> chassisOf(Location actor) {
  for (const Components::Entry& each : actor.table->components().all()) {
    if (each.shape && each.shape->has(Collision::block, *actor.table, actor.row))
      return BodyKey{actor.id(), each.name.id()};
  }
  return std::nullopt;
}

}  // namespace

Type WheelColumns::memoryType() {
  const Type number(Kind::float32);
  return Type::structure({{"holds", Type(Kind::boolean)},
                          {"lift", number},
                          {"angle", number},
                          {"speed", number},
                          {"slip", number},
                          {"force", Type(Kind::vec3)}});
}

Wheels::Wheels(const Game& game, Actors& actors, PhysicsScene& physics, WholeBodies& wholes)
    : TieFeature(actors, physics), gravity_(length(game.gravity())), actors_(&actors), wholes_(&wholes) {
  for (const Class& each : classes()) {
    each.table->components().setArticulation(each.component, [&wheel = each.columns](const Table& table, Row row) {
      return articulationOf(wheel, table, row);
    });
  }
}

std::optional<WheelInfo> Wheels::infoOf(Location actor, Name component) const {
  const WheelColumns* columns = find(actor, component.id());
  if (columns == nullptr) return std::nullopt;
  if (!isDynamic(actor)) return WheelInfo{};
  const WheelMemory memory = actor.get(columns->memory);
  return WheelInfo{memory.force.y > 0 ? actor.get(columns->ground) : ActorId{}, memory.force.y, memory.speed,
                   memory.slip};
}

/// Each wheel's spring is made for an equal share of the body.
WheelRules Wheels::rulesOf(Location actor, const Class& component) const {
  const WheelColumns& wheel = component.columns;
  const Transform mount = actor.table->components().transform(
      component.component, {.scale = actor.get(ActorColumns::scale)}, *actor.table, actor.row);
  const Material material = materialOf(actor);
  const float share = material.mass / static_cast<float>(classesOf(actor).size());
  const float pace = 2 * math::pi * limited(actor.get(wheel.springHertz), 0, 100);
  return {.mount = poseOf(mount),
          .radius = actor.get(wheel.radius) * std::abs(mount.scale.y),
          .travel = actor.get(wheel.travel) * std::abs(mount.scale.y),
          .restLoad = share * gravity_ * std::abs(material.gravityScale),
          .stiffness = share * pace * pace,
          .damping = 2 * share * pace * actor.get(wheel.dampingRatio),
          .grip = actor.get(wheel.grip),
          .steering = math::radians(actor.get(wheel.steerDegrees)),
          .motorSpeed = actor.get(wheel.motorSpeed),
          .motorForce = actor.get(wheel.motorForce),
          .brakeForce = actor.get(wheel.brakeForce),
          .locked = actor.get(wheel.locked) ? 1U : 0U};
}

std::optional<Wheel> Wheels::tieOf(Location actor, const Class& component) {
  const WheelColumns& columns = component.columns;
  const std::optional<BodyKey> chassis =
      actor.playing() && actor.get(columns.enabled) ? chassisOf(actor) : std::nullopt;
  const WheelRules rules = rulesOf(actor, component);
  if (noteRules(actor, columns.digest, chassis ? &rules : nullptr)) {
    wholes_->wake(actor);
    if (!chassis) actor.set(columns.memory, {});
  }
  if (!chassis) return std::nullopt;
  return Wheel{.key = {actor.id(), component.name},
               .ends = {*chassis, {actor.get(columns.ground), actor.get(columns.groundShape)}},
               .rules = rules,
               .memory = actor.get(columns.memory)};
}

void Wheels::afterSolving() {
  for (const auto& [key, ground, memory] : dynamics().wheelOutcomes()) {
    const Location actor = actors_->locate(key.actor);
    const WheelColumns& columns = *find(actor, key.shape);
    actor.change(columns.ground, ground.actor);
    actor.change(columns.groundShape, ground.shape);
    actor.set(columns.memory, memory);
  }
}

}  // namespace troupe::detail
