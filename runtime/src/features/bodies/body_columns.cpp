#include "features/bodies/body_columns.hpp"

#include "actors/modifiers.hpp"

namespace troupe::detail {
namespace {

bool hasKind(const Components::Entry& component, BodyKind kind) {
  return component.shape && component.shape->body.constant == kind;
}

}  // namespace

std::optional<BodyColumns::Dynamic> BodyColumns::Dynamic::addTo(ActorTable& table) {
  if (!hasKind(table.components()[0], BodyKind::dynamic)) return std::nullopt;
  const Dynamic columns{table.addState("body.angularVelocity", Type(Kind::vec3)),
                        table.addState("body.restSteps", Type(Kind::int32))};
  declareMover(table, Mover::body);
  table.motion.angularVelocity = columns.angularVelocity;
  return columns;
}

BodyColumns::BodyColumns(ActorTable& table)
    : digest(table.addState("body.digest", Type(Kind::int64))), dynamic(Dynamic::addTo(table)), inputs{digest} {
  const Components& components = table.components();
  const auto add = [&](const char* name, Kind kind) { return inputs.emplace_back(table.addState(name, Type(kind))); };
  if (dynamic) {
    inputs.insert(inputs.end(),
                  {ActorColumns::velocity, dynamic->angularVelocity, dynamic->restSteps, *table.motion.modifiers});
  } else if (std::ranges::any_of(components.shapesThatCan(Collision::block),
                                 [&](std::size_t index) { return hasKind(components[index], BodyKind::kinematic); })) {
    kinematic = {add("body.position", Kind::vec3), add("body.rotation", Kind::quat)};
    table.motion.lastPose = {kinematic->position, kinematic->rotation, digest};
  }
}

}  // namespace troupe::detail
