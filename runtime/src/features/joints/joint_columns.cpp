#include "features/joints/joint_columns.hpp"

#include <troupe/core/math.hpp>
#include "core/text.hpp"

namespace troupe::detail {
namespace {

Type bondType() {
  const Type place(Kind::vec3);
  const Type turn(Kind::quat);
  return Type::structure({{"kind", Type(Kind::int32)},
                          {"enabled", Type(Kind::boolean)},
                          {"first", Type::actor()},
                          {"second", Type::actor()},
                          {"firstAnchor", place},
                          {"secondAnchor", place},
                          {"firstRotation", turn, Quat{}},
                          {"secondRotation", turn, Quat{}},
                          {"length", Type(Kind::float32)},
                          {"ended", Type(Kind::boolean)}});
}

Type jointMemoryType() {
  const Type number(Kind::float32);
  return Type::structure({{"holds", Type(Kind::boolean)},
                          {"angle", number},
                          {"distance", number},
                          {"force", Type(Kind::vec3)},
                          {"torque", Type(Kind::vec3)},
                          {"rowForces", Type::list(number, JointMemory::mostRows)}});
}

Interval intervalOf(std::optional<Vec2> ends, float unit) {
  return ends ? Interval{ends->x * unit, ends->y * unit} : Interval{};
}

}  // namespace

JointColumns::JointColumns(const Binder& bind, ActorTable& table)
    : JointSettings(bind),
      OwnColumns(table, bind.component()),
      bond(add("bond", bondType())),
      memory(add("memory", jointMemoryType())),
      digest(add("digest", Kind::int64)) {}

ColumnIndex JointColumns::bondIn(const ActorTable& table, Name component) {
  const std::span<const Field> fields = table.fields();
  const std::string name = fmt::format("{}.{}.bond", type, component);
  return static_cast<ColumnIndex>(std::ranges::find(fields, name, &Field::name) - fields.begin());
}

JointRules JointColumns::rulesOf(Location actor) const {
  const JointKind own = actor.get(kind);
  const float unit = own == JointKind::slider || own == JointKind::distance ? 1 : math::radians(1);
  JointRules rules{.kind = own,
                   .limits = intervalOf(actor.get(limits), unit),
                   .twistLimits = intervalOf(actor.get(twistLimits), unit),
                   .motorSpeed = actor.get(motorSpeed) * unit,
                   .motorForce = actor.get(motorForce),
                   .springTarget = actor.get(springTarget) * unit,
                   .springStiffness = actor.get(springStiffness),
                   .springDamping = actor.get(springDamping),
                   .breakForce = actor.get(breakForce).value_or(unlimited),
                   .breakTorque = actor.get(breakTorque).value_or(unlimited),
                   .collide = actor.get(collide) ? 1U : 0U};
  if (own == JointKind::distance && !actor.get(limits) && !isPowered(rules)) rules.limits = {0, 0};  // A rod.
  return rules;
}

}  // namespace troupe::detail
