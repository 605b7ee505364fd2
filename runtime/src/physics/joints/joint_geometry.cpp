// The members of JointRows that say which rows each kind of joint has, and where they are.
#include <numbers>
#include <troupe/core/math.hpp>

#include "physics/joints/joint_rows.hpp"

namespace troupe::detail {
namespace {

/// Most are next to 0, where the tangent is as good.
double angleOf(double sine, double cosine) {
  return std::abs(sine) < cosine * 1e-3 ? sine / cosine
                                        : math::atan2(static_cast<float>(sine), static_cast<float>(cosine));
}

/// The angle by which one frame is turned about the Y of another: of all that it could be, the nearest to the last.
double twistBetween(Quat first, Quat second, double last) {
  constexpr double wholeTurn = 2 * std::numbers::pi;
  const Quat turn = inverse(second) * first;
  const double angle = 2.0 * angleOf(turn.w < 0 ? -turn.y : turn.y, std::abs(turn.w));
  return angle + wholeTurn * std::floor((last - angle) / wholeTurn + 0.5);
}

}  // namespace

void JointRows::aim() {
  std::array<Vector, 2> arms{};
  std::array<Vector, 2> anchors{};
  std::array<Quat, 2> rotations;
  for (std::size_t side = 0; side < 2; ++side) {
    const Twist<float>& move = (side == 0 ? bodies.first : bodies.second)->move;
    const Quat turn = ends[side]->turn();
    arms[side] = wide(turn * frames_[side].arm);
    anchors[side] = frames_[side].centre + wide(move.linear) + arms[side];
    rotations[side] = turn * frames_[side].rotation;
  }
  arms_ = arms;
  held_.clear();
  freedomCount_ = 0;

  const JointRules& rules = joint_->rules;
  const Vector apart = anchors[0] - anchors[1];
  const Axes axes = axesOf(rotations[1]);
  if (rules.kind == JointKind::distance) {
    distance_ = length(apart) - joint_->length;
    const Vector direction = length(apart) > 1e-9 ? normalized(apart) : axes[1];
    // A rope that may shrink to nothing must not stop a body that passes through its anchor.
    const Interval limits{rules.limits.min > -joint_->length ? rules.limits.min : -unlimited, rules.limits.max};
    return addFreedom(ConstraintRow::along(direction, arms[0], arms[1]), distance_, limits, true, true);
  }
  if (rules.kind == JointKind::slider) {
    const auto rowAlong = [&](Vector axis) { return ConstraintRow::along(axis, arms[0], arms[1] + apart); };
    for (const Vector axis : {axes[0], axes[2]}) held_.add(bodies, rowAlong(axis), dot(apart, axis));
    aimTurning(rotations[0], rotations[1]);
    return addFreedom(rowAlong(axes[1]), distance_ = dot(apart, axes[1]), rules.limits, true, true);
  }
  for (const Vector axis : {Vector{1, 0, 0}, Vector{0, 1, 0}, Vector{0, 0, 1}})
    held_.add(bodies, ConstraintRow::along(axis, arms[0], arms[1]), dot(apart, axis));
  aimTurning(rotations[0], rotations[1]);
}

/// The first frame is turned against the second by a twist about their axis, and then a swing of that axis.
void JointRows::aimTurning(Quat first, Quat second) {
  const JointRules& rules = joint_->rules;
  const auto [x, axis, z] = axesOf(second);
  const Vector ownAxis = axesOf(first)[1];
  const Vector bend = cross(axis, ownAxis);
  const double swing = angleOf(length(bend), dot(axis, ownAxis));
  const Vector swingAxis = length(bend) > 1e-12 ? normalized(bend) : x;
  const bool countsTurns = rules.kind == JointKind::hinge;
  angle_ = twistBetween(first, second, countsTurns ? angle_ : 0);

  if (rules.kind != JointKind::ball) {
    for (const Vector across : {x, z}) held_.add(bodies, ConstraintRow::about(across), swing * dot(swingAxis, across));
    return countsTurns ? addFreedom(ConstraintRow::about(axis), angle_, rules.limits, true, true)
                       : held_.add(bodies, ConstraintRow::about(axis), angle_);
  }
  if (isPowered(rules)) {
    for (const Vector across : {x, z})
      addFreedom(ConstraintRow::about(across), swing * dot(swingAxis, across), {}, true, false);
  }
  // A twist means less and less as the two axes come to point opposite ways.
  const Vector twistAxis = (axis + ownAxis) * (1 / std::max(1 + dot(axis, ownAxis), 0.1));
  addFreedom(ConstraintRow::about(twistAxis), angle_, rules.twistLimits, true, true);
  const Interval cone{rules.limits.min > 0 ? rules.limits.min : -unlimited, rules.limits.max};
  addFreedom(ConstraintRow::about(swingAxis), swing, cone, false, false);
}

/// After all the held rows. One that nothing acts on is left out.
void JointRows::addFreedom(const ConstraintRow& row, double coordinate, Interval limits, bool isDriven, bool isMain) {
  if (limits.max == unlimited && !(isDriven && isPowered(joint_->rules))) return;
  Freedom& freedom = freedoms_[freedomCount_++];
  freedom = {held_.yieldTo(bodies, row), coordinate, limits, isDriven, isMain, freedom.springForce};
}

}  // namespace troupe::detail
