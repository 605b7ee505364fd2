#include "features/bodies/body_columns.hpp"

#include "actors/modifiers.hpp"

namespace troupe::detail {

BodyColumns::BodyColumns(ActorTable& table) : digest(table.addState("body.digest", Type(Kind::int64))), inputs{digest} {
  const Components& components = table.components();
  const auto is = [&](std::size_t index, BodyKind kind) {
    return components[index].shape && components[index].shape->body.constant == kind;
  };
  const auto add = [&](const char* name, Kind kind) { return inputs.emplace_back(table.addState(name, Type(kind))); };
  if (is(0, BodyKind::dynamic)) {
    dynamic = {add("body.angularVelocity", Kind::vec3), add("body.restSteps", Kind::int32)};
    declareMover(table, Mover::body);
    table.motion.angularVelocity = dynamic->angularVelocity;
    inputs.insert(inputs.end(), {ActorColumns::velocity, *table.motion.modifiers});
  } else if (std::ranges::any_of(components.shapesThatCan(Collision::block),
                                 [&](std::size_t index) { return is(index, BodyKind::kinematic); })) {
    kinematic = {add("body.position", Kind::vec3), add("body.rotation", Kind::quat)};
  }
}

}  // namespace troupe::detail
