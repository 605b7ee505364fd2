#include "physics/islands.hpp"

#include <bit>

namespace troupe::detail {
namespace {

constexpr float secondsToSleep = 1;

/// Metres a second. The solver leaves some jitter in bodies that touch, but a free body may be meant to drift.
constexpr float stillWhenTouching = 0.15F;
constexpr float stillWhenFree = 0.001F;

/// An upper bound for the speed of any of its points.
float topSpeed(const StoredBody& body) {
  return length(body.motion.velocity + body.push) +
         length(body.motion.angularVelocity + body.turn) * outerRadius(body.shape);
}

}  // namespace

Islands::Islands(float dt)
    : stepsToSleep_(static_cast<std::int32_t>(std::clamp(secondsToSleep / dt + 0.5F, 2.0F, 1e6F))) {}

void Islands::build(BodyStore& bodies, std::span<Touch> touches) {
  nodes_.resize(bodies.slotCount());
  for (const BodySlot slot : bodies.active()) node(slot) = {slot};
  for (const Touch& touch : touches) {
    for (const BodySlot slot : {touch.first, touch.second}) node(slot) = {.parent = slot, .touching = true};
  }
  for (const Touch& touch : touches) {
    if (!bodies[touch.first].isDynamic() || !bodies[touch.second].isDynamic()) continue;
    const BodySlot root = rootOf(touch.first);
    node(rootOf(touch.second)).parent = root;
  }
  for (const BodySlot slot : bodies.active()) node(rootOf(slot)).awake = true;

  awake_.clear();
  awake_.reserve(std::bit_ceil(touches.size()));
  group_.reserve(awake_.capacity());
  for (Touch& touch : touches) {
    const BodySlot island = rootOf(bodies[touch.first].isDynamic() ? touch.first : touch.second);
    if (!node(island).awake) continue;
    awake_.emplace_back(island, &touch);
    for (const BodySlot slot : {touch.first, touch.second}) {
      if (!bodies[slot].isAwake()) bodies.wake(slot);
    }
  }
  std::ranges::sort(awake_);
}

void Islands::settle(BodyStore& bodies) {
  for (const BodySlot slot : bodies.active()) {
    StoredBody& body = bodies[slot];
    if (!body.isDynamic()) continue;
    const bool still = topSpeed(body) < (node(slot).touching ? stillWhenTouching : stillWhenFree);
    std::int32_t& steps = body.motion.restSteps;
    steps = still ? std::min(steps, stepsToSleep_ - 1) + 1 : 0;
    if (steps < stepsToSleep_) node(rootOf(slot)).restless = true;
  }
  for (const BodySlot slot : bodies.active()) {
    StoredBody& body = bodies[slot];
    if (!body.isDynamic() || node(rootOf(slot)).restless) continue;
    body.motion = {.pose = body.motion.pose, .restSteps = Motion::asleep};
  }
}

BodySlot Islands::rootOf(BodySlot slot) {
  while (node(slot).parent != slot) {
    node(slot).parent = node(node(slot).parent).parent;
    slot = node(slot).parent;
  }
  return slot;
}

}  // namespace troupe::detail
