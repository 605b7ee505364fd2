#include "features/bodies/body_columns.hpp"

#include <algorithm>

#include "actors/modifiers.hpp"

namespace troupe::detail {
namespace {

bool hasKind(const Components::Entry& component, BodyKind kind) {
  return component.shape && component.shape->body.constant == kind;
}

}  // namespace

bool BodyColumns::suits(const ActorTable& table) {
  return table.components().canBlock() || hasKind(table.components()[0], BodyKind::dynamic);
}

BodyColumns::BodyColumns(ActorTable& table) : digest(table.addState("body.digest", Type(Kind::int64))), inputs{digest} {
  const Components& components = table.components();
  SelfMotion& motion = table.motion;
  const auto add = [&](const char* name, Kind kind) { return inputs.emplace_back(table.addState(name, Type(kind))); };

  if (hasKind(components[0], BodyKind::dynamic)) {
    motion.rigid = {add("body.angularVelocity", Kind::vec3), add("body.kinematic", Kind::boolean),
                    add("body.restSteps", Kind::int32)};
    dynamic = {*motion.rigid,
               add("body.lullVelocity", Kind::vec3),
               add("body.lullMove", Kind::vec3),
               add("body.lullTurn", Kind::vec3),
               add("body.force", Kind::vec3),
               add("body.torque", Kind::vec3)};
    declareMover(table, Mover::body);
    inputs.insert(inputs.end(), {ActorColumns::velocity, *motion.modifiers});
  }
  if (motion.walker)
    inputs.insert(inputs.end(),
                  {ActorColumns::velocity, motion.walker->carried, motion.walker->weight, motion.walker->mass});

  const auto isKinematic = [&](std::size_t index) { return hasKind(components[index], BodyKind::kinematic); };
  if (dynamic || std::ranges::any_of(components.shapesThatCan(Collision::block), isKinematic))
    motion.lastPose = {add("body.position", Kind::vec3), add("body.rotation", Kind::quat), digest};
}

}  // namespace troupe::detail
