#include "physics/wheels/wheel_rows.hpp"

#include <cmath>

#include <troupe/core/math.hpp>
#include "physics/limits.hpp"

namespace troupe::detail {
namespace {

/// Metres a second, each second. It stands for the inertia of a wheel, which keeps its motor from flinging a light body
/// that it runs over.
constexpr double fastestSpinUp = 60;

double towardMotorSpeed(const WheelRules& rules, double speed, double dt) {
  return std::clamp<double>(rules.motorSpeed, speed - fastestSpinUp * dt, speed + fastestSpinUp * dt);
}

float asSpeed(double speed) { return flushed(limited(static_cast<float>(speed), -maxSpeed, maxSpeed), 1e-6F); }

float angleAfter(const Wheel& wheel, float speed, float dt) {
  const float angle = wheel.memory.angle + speed * dt / wheel.rules.radius;
  return angle - 2 * math::pi * std::floor(angle / (2 * math::pi));
}

}  // namespace

WheelRows::WheelRows(const Wheel& wheel, const BodyStore& store, BodySlot body, const Footing& footing)
    : bodies{.slots = {body, footing.ground->body}},
      wheel_(&wheel),
      ground_(footing.ground->key),
      normal_(wide(footing.normal)),
      grip_(wheel.rules.grip * std::sqrt(footing.ground->surface.friction / Surface{}.friction)),
      firstLift_(footing.lift),
      lift_(footing.lift) {
  const Pose hub = hubOf(wheel.rules, store[body]);
  const Axes axes = axesOf(hub.rotation);
  axle_ = axes[0];
  slant_ = dot(axes[1], normal_);
  const Vector tyre =
      wide(hub.position) + axes[1] * std::max<double>(lift_, -wheel.rules.travel) - normal_ * wheel.rules.radius;
  for (std::size_t side = 0; side < 2; ++side) {
    const StoredBody& stored = store[bodies.slots[side]];
    arms_[side] = tyre - wide(stored.motion.pose.position) - wide(stored.centre);
  }
}

void WheelRows::load(SubSteps subSteps) {
  h_ = subSteps.length;
  dt_ = subSteps.length * static_cast<float>(subSteps.count);
  up_.row = ConstraintRow::along(normal_ * (1 / slant_), arms_[0], arms_[1]);
  aim();
  for (Line* line : {&aside_, &up_, &ahead_}) line->mobility = dot(line->row, bodies.responseTo(line->row));
  motorSpeed_ = towardMotorSpeed(wheel_->rules, bodies.speedAlong(ahead_.row), dt_);
  if (ground_ != wheel_->ends[1]) return;
  const Vec3 force = wheel_->memory.force;
  aside_.impulse = force.x * h_;
  up_.impulse = force.y * h_;
  ahead_.impulse = force.z * h_;
}

void WheelRows::aim() {
  const Vector ahead = normalized(cross(axle_ + cross(wide(bodies.first->move.angular), axle_), normal_));
  ahead_.row = ConstraintRow::along(ahead, arms_[0], arms_[1]);
  aside_.row = ConstraintRow::along(cross(normal_, ahead), arms_[0], arms_[1]);
}

Give WheelRows::giveOf(const Line& line) const {
  return {bodies.speedAlong(line.row) - line.mobility * line.impulse, line.mobility};
}

void WheelRows::warmStart() {
  const WheelRules& rules = wheel_->rules;
  springForce_ = lift_ > -rules.travel ? rules.restLoad + rules.stiffness * std::min<double>(lift_, rules.travel) : 0;
  bodies.apply(aside_.row * aside_.impulse + up_.row * up_.impulse + ahead_.row * ahead_.impulse);
}

void WheelRows::relax() {
  lift_ = firstLift_ - bodies.moveAlong(up_.row);
  aim();
  solve(false);
}

TROUPE_FLATTEN void WheelRows::solve(bool pushes) {
  const WheelRules& rules = wheel_->rules;
  const Give give = giveOf(up_);
  const double spring = springForce_ > 0 ? give.impulseOfSpring(springForce_, rules.stiffness, rules.damping, h_) : 0;
  const double room = rules.travel - lift_;
  const double stop = give.impulseFor(leastOpening(room, h_, pushes)) * (pushes && room < 0 ? tieSoftness.firmness : 1);
  bodies.apply(up_.changeTo(std::max({spring, stop, 0.0})));
  solveTyre();
}

void WheelRows::solveTyre() {
  const WheelRules& rules = wheel_->rules;
  const double most = grip_ * up_.impulse / slant_;
  const Give rolling = giveOf(ahead_);
  const Give skidding = giveOf(aside_);
  const auto within = [](double impulse, double limit) { return std::clamp(impulse, -limit, limit); };
  double ahead = 0;
  double aside = 0;
  if (rules.locked != 0) {
    // With one mass for both ways, the friction of a wheel that slides points against the slide.
    const double mobility = std::max(rolling.mobility, skidding.mobility);
    ahead = ahead_.impulse + Give{bodies.speedAlong(ahead_.row), mobility}.impulseFor(0);
    aside = aside_.impulse + Give{bodies.speedAlong(aside_.row), mobility}.impulseFor(0);
  } else {
    const double drive = within(rolling.impulseFor(motorSpeed_), rules.motorForce * h_);
    ahead = within(drive + within(rolling.impulseFor(0) - drive, rules.brakeForce * h_), most);
    aside = within(skidding.impulseFor(0), most);
  }
  const double needed = std::sqrt(ahead * ahead + aside * aside);
  const double share = needed > most ? most / needed : 1;
  bodies.apply(ahead_.changeTo(ahead * share) + aside_.changeTo(aside * share));
}

WheelOutcome WheelRows::outcome() const {
  const WheelRules& rules = wheel_->rules;
  const double ahead = bodies.speedAlong(ahead_.row);
  const double rim = rules.locked != 0 ? 0 : ahead;
  const Vec3 force = narrow(Vector{aside_.impulse, up_.impulse, ahead_.impulse} * (1 / h_));
  return {wheel_->key,
          ground_,
          {.holds = true,
           .lift = limited(static_cast<float>(lift_) / rules.travel, -1, 1),
           .angle = angleAfter(*wheel_, asSpeed(rim), dt_),
           .speed = asSpeed(rim),
           .slip = force.y > 0 ? asSpeed(length(Vector{bodies.speedAlong(aside_.row), 0, ahead - rim})) : 0,
           .force = flushed(limited(force, maxForce), 1e-12F)}};
}

WheelOutcome outcomeInTheAir(const Wheel& wheel, float dt) {
  const WheelRules& rules = wheel.rules;
  const double speed =
      rules.motorForce > 0 ? towardMotorSpeed(rules, wheel.memory.speed, dt) : wheel.memory.speed / (1 + dt);
  const bool isStopped = rules.locked != 0 || rules.brakeForce > rules.motorForce;
  const float rim = isStopped ? 0 : asSpeed(speed);
  return {wheel.key, {}, {.lift = -1, .angle = angleAfter(wheel, rim, dt), .speed = rim}};
}

}  // namespace troupe::detail
