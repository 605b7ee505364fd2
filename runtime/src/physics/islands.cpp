#include "physics/islands.hpp"

namespace troupe::detail {
namespace {

constexpr float secondsToSleep = 1;
/// Metres a second. A free body may be meant to drift.
constexpr float stillWhenTouching = 0.15F;
constexpr float stillWhenJointed = 0.02F;
constexpr float stillWhenFree = 0.001F;
/// A ball that turns back on a slope is slow for a long time, but its velocity changes by more than this meanwhile.
constexpr float steady = 0.01F;
/// A body in a heap of its like has no more.
constexpr float mostNeighbours = 16;
/// Metres. The solver leaves a tremor in a pile, so there it counts how far a body gets, and not how fast it is.
constexpr float leeway = 0.03F;

}  // namespace

Islands::Islands(float dt)
    : dt_(dt), stepsToSleep_(static_cast<std::int32_t>(std::clamp(secondsToSleep / dt + 0.5F, 2.0F, 1e6F))) {}

TROUPE_FLATTEN void Islands::build(const BodyStore& bodies, std::span<const Touch> touches, Ties& ties) {
  nodes_.resize(bodies.slotCount());
  const auto isolate = [&](BodySlot slot) {
    const Material& material = bodies[slot].material;
    // A character presses on others only with its weight.
    const bool presses = bodies[slot].isDynamic() || material.gravityScale != 0;
    node(slot) = {.parent = slot,
                  .lightest = material.mass,
                  .heaviest = presses ? material.mass : 0,
                  .thinnest = bodies[slot].thickness,
                  .thinBodies = bodies[slot].thickness < thin ? 1 : 0};
  };
  std::ranges::for_each(bodies.active(), isolate);
  for (const Touch& touch : touches) {
    if (!bodies[touch.first].active) isolate(touch.first);
  }

  for (const Touch& touch : touches) {
    node(touch.first).touching = true;
    if (!bodies[touch.second].givesWay()) continue;
    node(touch.first).piled = node(touch.second).piled = true;
    if (bodies[touch.first].isDynamic()) node(touch.second).borne += bodies[touch.first].material.mass;
    unite(touch.first, touch.second);
  }
  addTies(bodies, ties);
  for (const BodySlot slot : bodies.active()) {
    Node& root = node(node(slot).parent = rootOf(slot));
    const float ratio = node(slot).borne / bodies[slot].material.mass;
    if (ratio > mostNeighbours) root.crowding = std::max(root.crowding, ratio);
  }
  for (const Touch& touch : touches) node(touch.first).parent = rootOf(touch.first);
}

void Islands::unite(BodySlot one, BodySlot another) {
  Node& root = node(rootOf(one));
  Node& other = node(rootOf(another));
  if (&root == &other) return;
  root.thinnest = std::min(root.thinnest, other.thinnest);
  root.thinBodies += other.thinBodies;
  root.lightest = std::min(root.lightest, other.lightest);
  root.heaviest = std::max(root.heaviest, other.heaviest);
  other.parent = root.parent;
}

void Islands::addTies(const BodyStore& bodies, Ties& ties) {
  const auto isDynamic = [&](BodySlot slot) { return slot != BodyPair::world && bodies[slot].isDynamic(); };
  for (const WheelRows& wheel : ties.wheelRows()) {
    const auto [body, ground] = wheel.bodies.slots;
    node(body).touching = true;
    if (!isDynamic(ground)) continue;
    node(body).piled = node(ground).piled = true;
    unite(body, ground);
  }
  for (const JointRows& joint : ties.jointRows()) {
    const auto [first, second] = joint.bodies.slots;
    if (isDynamic(first) && isDynamic(second)) unite(first, second);
  }
  // The roots stay as they are from here on.
  for (const JointRows& joint : ties.jointRows()) {
    for (const std::size_t side : {0U, 1U}) {
      if (const BodySlot slot = joint.bodies.slots[side]; isDynamic(slot)) addJoint(slot, bodies[slot], joint, side);
    }
  }
}

void Islands::addJoint(BodySlot slot, const StoredBody& body, const JointRows& joint, std::size_t side) {
  Node& own = node(slot);
  Node& root = node(rootOf(slot));
  root.restless |= joint.isDriving();
  own.longestArm = std::max(own.longestArm, length(joint.armOf(side)));
  if (++own.joints == 1) {
    root.jointedMass += body.material.mass;
  } else if (own.longestArm > body.radius) {
    // A pull from beyond its size turns it so easily that it passes on loads as a much lighter body would.
    const float share = body.radius / own.longestArm;
    root.lightest = std::min(root.lightest, body.material.mass * std::max(share * share, 1e-6F));
  }
}

TROUPE_FLATTEN void Islands::noteOutcome(BodySlot slot, StoredBody& body, const Outcome& outcome) {
  std::int32_t& steps = body.motion.restSteps;
  Lull& lull = body.motion.lull;
  if (steps == 0) lull = {outcome.velocity};
  lull.move += outcome.move;
  lull.turn += outcome.turn;

  const auto farthest = [&](Vec3 move, Vec3 turn) { return length(move) + length(turn) * body.radius; };
  const auto isStill = [&] {
    if (node(slot).piled) return farthest(lull.move, lull.turn) < std::min(leeway, body.radius / 4);
    // It can move without a velocity, out of an overlap.
    const float speed =
        std::max(farthest(outcome.velocity, outcome.angularVelocity), farthest(outcome.move, outcome.turn) / dt_);
    const float still = node(slot).joints > 0 ? stillWhenJointed : stillWhenFree;
    return speed < (node(slot).touching ? stillWhenTouching : still) &&
           distance(outcome.velocity, lull.velocity) < steady;
  };
  steps = isStill() ? std::min(steps, stepsToSleep_ - 1) + 1 : 0;
  if (steps == 0) lull = {};
  if (steps < stepsToSleep_) node(node(slot).parent).restless = true;
}

BodySlot Islands::rootOf(BodySlot slot) {
  while (node(slot).parent != slot) {
    node(slot).parent = node(node(slot).parent).parent;
    slot = node(slot).parent;
  }
  return slot;
}

}  // namespace troupe::detail
