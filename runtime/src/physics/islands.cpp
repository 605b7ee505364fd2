#include "physics/islands.hpp"

namespace troupe::detail {
namespace {

constexpr float secondsToSleep = 1;
/// Metres a second. The solver leaves some jitter in bodies that touch, but a free body may be meant to drift.
constexpr float stillWhenTouching = 0.05F;
constexpr float stillWhenFree = 0.001F;
/// A ball that turns back on a slope is slow for a long time, but its velocity changes by more than this meanwhile.
constexpr float steady = 0.01F;

}  // namespace

Islands::Islands(float dt)
    : stepsToSleep_(static_cast<std::int32_t>(std::clamp(secondsToSleep / dt + 0.5F, 2.0F, 1e6F))) {}

void Islands::build(const BodyStore& bodies, std::span<const Touch> touches) {
  nodes_.resize(bodies.slotCount());
  const auto isolate = [&](BodySlot slot) {
    const Material& material = bodies[slot].material;
    // A character presses on others only with its weight.
    const bool presses = bodies[slot].isDynamic() || material.gravityScale != 0;
    node(slot) = {.parent = slot, .lightest = material.mass, .heaviest = presses ? material.mass : 0};
  };
  std::ranges::for_each(bodies.active(), isolate);
  for (const Touch& touch : touches) {
    if (!bodies[touch.first].active) isolate(touch.first);
  }

  for (const Touch& touch : touches) {
    node(touch.first).touching = true;
    if (!bodies[touch.second].givesWay()) continue;
    node(touch.second).touching = true;
    Node& root = node(rootOf(touch.first));
    Node& other = node(rootOf(touch.second));
    root.lightest = std::min(root.lightest, other.lightest);
    root.heaviest = std::max(root.heaviest, other.heaviest);
    other.parent = root.parent;
  }
  for (const BodySlot slot : bodies.active()) node(slot).parent = rootOf(slot);
  for (const Touch& touch : touches) node(touch.first).parent = rootOf(touch.first);
}

void Islands::noteSpeed(BodySlot slot, Motion& motion, float speed) {
  const bool isSlow = speed < (node(slot).touching ? stillWhenTouching : stillWhenFree);
  const bool hasWaited = motion.restSteps == stepsToSleep_ - 1;
  if (isSlow && (!hasWaited || distance(motion.velocity, motion.restVelocity) < steady)) {
    motion.restSteps = std::min(motion.restSteps, stepsToSleep_ - 1) + 1;
  } else {
    motion.restSteps = 0;
  }
  if (motion.restSteps <= 1) motion.restVelocity = isSlow ? motion.velocity : Vec3{};
  if (motion.restSteps < stepsToSleep_) node(node(slot).parent).restless = true;
}

BodySlot Islands::rootOf(BodySlot slot) {
  while (node(slot).parent != slot) {
    node(slot).parent = node(node(slot).parent).parent;
    slot = node(slot).parent;
  }
  return slot;
}

}  // namespace troupe::detail
