#include "physics/solver/solver.hpp"

#include <bit>

#include "physics/limits.hpp"
#include "physics/solver/contact_terms.hpp"
#include "physics/solver/lanes.hpp"

namespace troupe::detail {
namespace {

constexpr float subStepsASecond = 240;

/// A heavy body reaches the ground through a light one only in many passes, and a stack of thin bodies needs stiffer
/// contacts than one of thick ones. For the islands up to each ratio of masses and down to each thickness, these say by
/// how much the sub-steps are multiplied, and how many extra passes an impact may take.
struct Effort {
  float massRatio;
  float thickness;
  int subSteps;
  int impactPasses;
};
constexpr std::array<Effort, 5> efforts{{{4, Islands::thin, 1, 0},
                                         {16, Islands::thin, 1, 64},
                                         {64, 0.06F, 2, 256},
                                         {256, 0.025F, 4, 1024},
                                         {1e30F, 0, 8, 4096}}};

/// Of extra passes in one step, times the contacts that each takes. A colour costs as much as several of those.
constexpr std::size_t impactBudget = 30'000;
constexpr std::size_t costOfColour = 8;
constexpr int fewestBouncePasses = 12;

std::uint32_t tierOf(float massRatio, float thickness) {
  const auto suffices = [&](const Effort& effort) {
    return massRatio <= effort.massRatio && thickness >= effort.thickness;
  };
  return static_cast<std::uint32_t>(std::ranges::find_if(efforts, suffices) - efforts.begin());
}

using Quad = lanes::Floats4;

/// Replaces each half of a twist by a function of it, and of the same halves of others.
template <class Rule, class... Twists>
void combine(Twist<float>& twist, Rule rule, const Twists&... others) {
  const auto halves = [](const Twist<float>& whole) { return std::bit_cast<std::array<Quad, 2>>(whole); };
  twist = std::bit_cast<Twist<float>>(
      std::array{rule(halves(twist)[0], halves(others)[0]...), rule(halves(twist)[1], halves(others)[1]...)});
}

}  // namespace

void Solver::solve(const BodyStore& bodies, const Islands& islands, std::span<Touch> touches, Ties& ties) {
  indices_.resize(bodies.slotCount());
  outcomes_.resize(bodies.slotCount());
  sortIntoTiers(bodies, islands, touches, ties);

  const auto fewest = static_cast<int>(std::clamp(subStepsASecond * dt_ + 0.5F, 2.0F, 64.0F));
  for (std::size_t i = 0; i < tiers_.size(); ++i) {
    const Tier& tier = tiers_[i];
    if (tier.bodies.empty()) continue;
    const int count = fewest * efforts[i].subSteps;
    const SubSteps subSteps{count, dt_ / static_cast<float>(count)};
    load(bodies, tier, subSteps);
    run(tier, subSteps, efforts[i].impactPasses);
    store(bodies, tier, ties);
  }
}

void Solver::sortIntoTiers(const BodyStore& bodies, const Islands& islands, std::span<Touch> touches, Ties& ties) {
  for (Tier& tier : tiers_) {
    tier.bodies.clear();
    tier.touches.clear();
    tier.bodies.reserve(std::bit_ceil(bodies.active().size() + touches.size()));
    tier.touches.reserve(std::bit_ceil(touches.size()));
    tier.joints.clear();
    tier.wheels.clear();
    tier.joints.reserve(std::bit_ceil(ties.jointRows().size()));
    tier.wheels.reserve(std::bit_ceil(ties.wheelRows().size() + ties.wheelOutcomes.size()));
  }
  const auto enlist = [&](BodySlot slot) {
    indices_[indexOf(slot)] = tierOf(islands.massRatio(slot), islands.thickness(slot));
    tiers_[indices_[indexOf(slot)]].bodies.push_back(slot);
  };
  for (const BodySlot slot : bodies.active()) {
    if (bodies[slot].isDynamic()) enlist(slot);
  }
  const Touch* last = nullptr;
  for (Touch& touch : touches) {
    if ((last == nullptr || last->first != touch.first) && !bodies[touch.first].isDynamic()) enlist(touch.first);
    tiers_[indices_[indexOf(touch.first)]].touches.push_back(&touch);
    last = &touch;
  }
  const auto tierFor = [&](const BodyPair& pair) -> Tier& {
    return tiers_[indices_[indexOf(pair.slots[bodies[pair.slots[0]].isDynamic() ? 0 : 1])]];
  };
  for (JointRows& joint : ties.jointRows()) tierFor(joint.bodies).joints.push_back(&joint);
  for (WheelRows& wheel : ties.wheelRows()) tierFor(wheel.bodies).wheels.push_back(&wheel);
}

void Solver::load(const BodyStore& bodies, const Tier& tier, SubSteps subSteps) {
  bodies_.clear();
  drives_.clear();
  addBody({}, {}, {}, {});  // The fixed one.

  const float h = subSteps.length;
  for (const BodySlot slot : tier.bodies) {
    const StoredBody& body = bodies[slot];
    const Material& material = body.material;
    Mobility<float> mobility =
        body.mobility ? *body.mobility : mobilityOf(material, body.bulk, body.motion.pose.rotation);
    // Contacts have to see how far it really goes, so all that is linear is scaled here, and scaled back afterwards.
    const float scale = material.speedScale;
    mobility.linear = tripleOf(vectorOf(mobility.linear) * scale);
    Drive drive{.gain = {.linear = tripleOf(limited(bodies.accelerationOf(body) * h, maxSpeed) * scale),
                         .angular = tripleOf(limited(turnBy(mobility, body.load.torque * h), maxSpin))},
                .keep = evenly(1 / (1 + material.linearDamping * h), 1 / (1 + material.angularDamping * h))};
    drive.least.linear.y = 0 - material.maxFallSpeed * scale;
    indices_[indexOf(slot)] = addBody(body.motion.velocity * scale, body.motion.angularVelocity, mobility, drive);
  }

  links_.clear();
  for (Touch* touch : tier.touches) {
    const StoredBody& first = bodies[touch->first];
    const StoredBody& second = bodies[touch->second];
    ContactLink& link = links_.emplace_back(touch, indices_[indexOf(touch->first)]);
    completeTerms(*touch, bodies, dt_);
    if (second.givesWay()) {
      link.second = indices_[indexOf(touch->second)];
      link.secondGivesWay = true;
    } else if (first.kind == BodyKind::character) {
      link.second = addBody(first.walked, {}, {}, {});  // An obstacle has stopped its own walk already.
    } else if (second.kind == BodyKind::kinematic) {
      link.second = addPlatform(second.motion, vectorOf(touch->terms.secondArm), vectorOf(touch->terms.normal), h);
    }
  }
  loadTies(bodies, tier, subSteps);
  contacts_.load(bodies_, colouring_.sort(links_, drives_.size()), subSteps);
}

void Solver::loadTies(const BodyStore& bodies, const Tier& tier, SubSteps subSteps) {
  bodies_.reserve(std::bit_ceil(bodies_.size() + tier.joints.size() + tier.wheels.size()));  // So that pointers last.
  const auto connect = [&](BodyPair& pair, Vec3 arm, Vec3 normal) {
    const auto indexFor = [&](BodySlot slot) {
      if (slot == BodyPair::world || bodies[slot].kind == BodyKind::fixed) return SolverBody::fixed;
      if (bodies[slot].isDynamic()) return indices_[indexOf(slot)];
      return addPlatform(bodies[slot].motion, arm, normal, subSteps.length);
    };
    pair.first = &bodies_[indexFor(pair.slots[0])];
    pair.second = &bodies_[indexFor(pair.slots[1])];
  };
  jointed_.clear();
  jointed_.reserve(std::bit_ceil(2 * tier.joints.size()));
  jointedByIndex_.assign(tier.joints.empty() ? 0 : bodies_.capacity(), nullptr);
  const auto jointedFor = [&](SolverBody* body) {
    JointedBody*& found = jointedByIndex_[static_cast<std::size_t>(body - bodies_.data())];
    return found = found != nullptr ? found : &jointed_.emplace_back(*body);
  };
  for (JointRows* joint : tier.joints) {
    connect(joint->bodies, {}, {});
    joint->ends = {jointedFor(joint->bodies.first), jointedFor(joint->bodies.second)};
    joint->load(subSteps);
  }
  for (WheelRows* wheel : tier.wheels) {
    connect(wheel->bodies, wheel->groundArm(), wheel->normal());
    wheel->load(subSteps);
  }
}

/// Where it is touched, a kinematic body's surface goes round its centre. Along the tangent, a load would spiral
/// outward.
std::uint32_t Solver::addPlatform(const Motion& motion, Vec3 arm, Vec3 normal, float h) {
  const Vec3 spin = motion.angularVelocity;
  const Vec3 gain = limited(cross(spin, cross(spin, arm)) * h, maxSpeed);
  const Vec3 along = gain - normal * dot(gain, normal);
  return addBody(motion.velocity - along / 2, spin, {}, {.gain = {.linear = tripleOf(along)}});
}

std::uint32_t Solver::addBody(Vec3 velocity, Vec3 angularVelocity, const Mobility<float>& mobility,
                              const Drive& drive) {
  bodies_.push_back(
      {.velocity = {.linear = tripleOf(velocity), .angular = tripleOf(angularVelocity)}, .mobility = mobility});
  drives_.push_back(drive);
  return static_cast<std::uint32_t>(drives_.size() - 1);
}

void Solver::run(const Tier& tier, SubSteps subSteps, int impactPasses) {
  const std::size_t colours = links_.empty() ? 1 : std::ranges::max(links_, {}, &ContactLink::colour).colour + 1;
  auto passesLeft = static_cast<int>(impactBudget / (links_.size() + (colours + tier.joints.size()) * costOfColour));
  // Ties come first in each pass, so that contacts have the last word.
  const auto forEachTie = [&](auto pass) {
    for (JointRows* joint : tier.joints) pass(*joint);
    for (WheelRows* wheel : tier.wheels) pass(*wheel);
  };
  const ContactPasses::Between absorb = [&tier] {
    for (JointRows* joint : tier.joints) joint->absorb();
  };
  for (int i = 0; i < subSteps.count; ++i) {
    const bool hasImpact = std::min(impactPasses, passesLeft) > 0 && contacts_.closingSpeed() > gentleSpeed;
    accelerate();
    forEachTie([](auto& tie) { tie.warmStart(); });
    contacts_.warmStart();
    if (hasImpact) passesLeft -= contacts_.absorbImpacts(std::min(impactPasses, passesLeft), absorb);
    forEachTie([](auto& tie) { tie.push(); });
    contacts_.push();
    advance(subSteps.length);
    for (JointedBody& body : jointed_) body.advance(subSteps.length);
    forEachTie([](auto& tie) { tie.relax(); });
    contacts_.relax(impactPasses == 0);
  }
  contacts_.bounce(std::max(std::min(impactPasses, passesLeft), fewestBouncePasses), absorb);
}

TROUPE_FLATTEN void Solver::accelerate() {
  for (std::size_t i = 0; i < drives_.size(); ++i) {
    const auto& [gain, keep, least] = drives_[i];
    combine(
        bodies_[i].velocity,
        [](Quad velocity, Quad gained, Quad kept, Quad lowest) {
          return lanes::flushed(lanes::greater((velocity + gained) * kept, lowest), 1e-9F);
        },
        gain, keep, least);
  }
}

TROUPE_FLATTEN void Solver::advance(float h) {
  for (std::size_t i = 0; i < drives_.size(); ++i) {
    combine(bodies_[i].move, [h](Quad move, Quad velocity) { return move + velocity * h; }, bodies_[i].velocity);
  }
}

TROUPE_FLATTEN void Solver::store(const BodyStore& bodies, const Tier& tier, Ties& ties) {
  contacts_.store();
  for (Touch* touch : tier.touches) keepImpulses(*touch);
  for (const JointedBody& body : jointed_) body.finish();
  for (const JointRows* joint : tier.joints) ties.jointOutcomes.push_back(joint->outcome());
  for (const WheelRows* wheel : tier.wheels) ties.wheelOutcomes.push_back(wheel->outcome());
  for (const BodySlot slot : tier.bodies) {
    const auto& [velocity, move, mobility] = bodies_[indices_[indexOf(slot)]];
    const float scale = bodies[slot].material.speedScale;
    outcomes_[indexOf(slot)] = {
        scale > 0 ? limited(vectorOf(velocity.linear) / scale, maxSpeed) : bodies[slot].motion.velocity,
        limited(vectorOf(velocity.angular), maxSpin), limited(vectorOf(move.linear), maxReach),
        limited(vectorOf(move.angular), maxSpin * dt_)};
  }
}

}  // namespace troupe::detail
