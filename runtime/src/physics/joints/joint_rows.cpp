#include "physics/joints/joint_rows.hpp"

#include "physics/limits.hpp"

namespace troupe::detail {

template <class AnyImpulses, class Visit>
void JointRows::forEachKept(AnyImpulses& impulses, Visit visit) const {
  for (std::size_t i = 0; i < held_.size(); ++i) visit(impulses.held[i]);
  for (auto& [spring, motor, stop] : std::span(impulses.free).first(freedomCount_)) {
    visit(spring);
    visit(motor);
    visit(stop);
  }
}

JointRows::JointRows(const Joint& joint, const BodyStore& store, std::array<const StoredPiece*, 2> pieces)
    : joint_(&joint), angle_(joint.memory.angle) {
  for (std::size_t side = 0; side < 2; ++side) {
    const auto& [anchor, turn] = joint.frames[side];
    frames_[side] = {wide(anchor), {}, turn};
    if (pieces[side] == nullptr) continue;
    const StoredBody& body = store[bodies.slots[side] = pieces[side]->body];
    const Pose& own = pieces[side]->solid.pose;
    const auto& [position, rotation] = body.motion.pose;
    frames_[side] = {wide(position) + wide(body.centre),
                     rotation * (own.position + own.rotation * anchor) - body.centre, rotation * own.rotation * turn};
  }
}

void JointRows::load(SubSteps subSteps) {
  h_ = subSteps.length;
  dt_ = h_ * subSteps.count;
  aim();
  const auto& forces = joint_->memory.rowForces;
  std::size_t next = 0;
  forEachKept(impulses_, [&](double& impulse) { impulse = next < forces.size() ? forces[next++] * h_ : 0; });
}

void JointRows::warmStart() {
  if (broke_) return;
  const JointRules& rules = joint_->rules;
  for (Freedom& freedom : std::span(freedoms_).first(freedomCount_))
    freedom.springForce = rules.springStiffness * ((freedom.isMain ? rules.springTarget : 0) - freedom.coordinate);
  bodies.apply(sumOfImpulses());
}

void JointRows::push() {
  solve(true);
  const double impulse = length(sumOfImpulses().linear);
  for (std::size_t side = 0; side < 2; ++side) ends[side]->addLeverage(impulse * length(arms_[side]));
}

void JointRows::relax() {
  if (broke_) return;
  aim();
  solve(false);
  borne_ = borne_ + wrench();
}

void JointRows::absorb() {
  if (broke_) return;
  const Impulses lasting = impulses_;
  const ConstraintRow before = wrench();
  solve(false);
  if (broke_) return;
  borne_ = borne_ + wrench() + before * -1;
  impulses_ = lasting;
}

void JointRows::solve(bool pushes) {
  if (broke_) return;
  HeldRows::Numbers change = held_.impulsesToHold(bodies, h_, pushes);
  const double firmness = pushes ? tieSoftness.firmness : 1;
  for (std::size_t i = 0; i < held_.size(); ++i) {
    change[i] = firmness * (impulses_.held[i] + change[i]) - impulses_.held[i];
    impulses_.held[i] += change[i];
  }
  bodies.apply(held_.sumOf(change));
  for (std::size_t i = 0; i < freedomCount_; ++i) solveFreedom(freedoms_[i], impulses_.free[i], pushes);
  breakIfOverloaded();
}

void JointRows::solveFreedom(const Freedom& freedom, FreedomImpulses& impulses, bool pushes) {
  const JointRules& rules = joint_->rules;
  const double mobility = freedom.mobility;
  const double before = impulses.spring + impulses.motor + impulses.stop;
  Give give{bodies.speedAlong(freedom.row) - mobility * before, mobility};
  const double least = leastOpening(freedom.coordinate - freedom.limits.min, h_, pushes);
  const double most = std::max(-leastOpening(freedom.limits.max - freedom.coordinate, h_, pushes), least);
  impulses = {};
  if (freedom.isDriven) {
    // The spring, the motor and the stop are solved as one. So first comes the speed that they lead to together.
    const auto springAt = [&](const Give& free) {
      return free.impulseOfSpring(freedom.springForce, rules.springStiffness, rules.springDamping, h_);
    };
    const double wanted = std::clamp<double>(freedom.isMain ? rules.motorSpeed : 0, least, most);
    const double strongest = rules.motorForce * h_;
    impulses.motor = std::clamp(give.impulseFor(wanted) - springAt({wanted, 0}), -strongest, strongest);
    give.speed += mobility * impulses.motor;
    impulses.spring = springAt(give);
    const double speed = give.speed + mobility * impulses.spring;
    if (speed < least || speed > most) impulses.spring = springAt({std::clamp(speed, least, most), 0});
    give.speed += mobility * impulses.spring;
  }
  const bool isBeyond = freedom.coordinate < freedom.limits.min || freedom.coordinate > freedom.limits.max;
  impulses.stop =
      give.impulseFor(std::clamp(give.speed, least, most)) * (pushes && isBeyond ? tieSoftness.firmness : 1);
  const double change = impulses.spring + impulses.motor + impulses.stop - before;
  if (change != 0) bodies.apply(freedom.row * change);
}

ConstraintRow JointRows::sumOfImpulses() const {
  ConstraintRow sum = held_.sumOf(impulses_.held);
  for (std::size_t i = 0; i < freedomCount_; ++i) {
    const auto& [spring, motor, stop] = impulses_.free[i];
    sum = sum + freedoms_[i].row * (spring + motor + stop);
  }
  return sum;
}

ConstraintRow JointRows::wrench() const {
  const ConstraintRow sum = sumOfImpulses();
  return {sum.linear, sum.onFirst - cross(arms_[0], sum.linear)};
}

/// It gives back at once what is more than it can bear in a step, so that a blow goes on through a weak joint.
void JointRows::breakIfOverloaded() {
  const JointRules& rules = joint_->rules;
  if (rules.breakForce == unlimited && rules.breakTorque == unlimited) return;
  const ConstraintRow now = wrench();
  const auto shareBorne = [&](Vector earlier, Vector added, double strength) {
    const double most = strength * dt_;
    return length(earlier + added) <= most ? 1 : std::max(most - length(earlier), 0.0) / (length(added) + 1e-30);
  };
  const double share = std::min(shareBorne(borne_.linear, now.linear, rules.breakForce),
                                shareBorne(borne_.onFirst, now.onFirst, rules.breakTorque));
  if (share >= 1) return;
  bodies.apply(sumOfImpulses() * (share - 1));
  borne_ = borne_ + now * share;
  impulses_ = {};
  broke_ = true;
}

bool JointRows::isDriving() const {
  const JointRules& rules = joint_->rules;
  if (rules.motorForce == 0 || rules.motorSpeed == 0 || rules.kind == JointKind::fixed) return false;
  const bool turns = rules.kind == JointKind::ball || rules.kind == JointKind::hinge;
  const float at = turns ? joint_->memory.angle : joint_->memory.distance;
  const Interval limits = rules.kind == JointKind::ball ? rules.twistLimits : rules.limits;
  return (rules.motorSpeed > 0 ? limits.max - at : at - limits.min) > 1e-3F;
}

JointOutcome JointRows::outcome() const {
  JointMemory memory{.holds = !broke_,
                     .angle = limited(static_cast<float>(angle_), -maxForce, maxForce),
                     .distance = limited(static_cast<float>(distance_), -maxForce, maxForce),
                     .force = limited(narrow(borne_.linear * (1 / dt_)), maxForce),
                     .torque = limited(narrow(borne_.onFirst * (1 / dt_)), maxForce)};
  forEachKept(impulses_, [&](double impulse) {
    memory.rowForces.push_back(flushed(limited(static_cast<float>(impulse / h_), -maxForce, maxForce), 1e-12F));
  });
  return {joint_->key, memory, broke_};
}

}  // namespace troupe::detail
