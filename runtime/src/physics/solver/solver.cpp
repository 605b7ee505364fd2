#include "physics/solver/solver.hpp"

#include <bit>

#include "physics/limits.hpp"

namespace troupe::detail {
namespace {

constexpr float subStepsASecond = 240;

/// A heavy body reaches the ground through a light one only in many passes. For the islands up to each ratio of
/// masses, these say by how much the sub-steps are multiplied, and how many extra passes an impact may take.
struct Effort {
  float massRatio;
  int subSteps;
  int impactPasses;
};
constexpr std::array<Effort, 5> efforts{{{4, 1, 0}, {16, 1, 64}, {64, 2, 256}, {256, 4, 1024}, {1e30F, 8, 4096}}};

/// Of extra passes in one step, times the contacts that each takes. A colour costs as much as several of those.
constexpr std::size_t impactBudget = 30'000;
constexpr std::size_t costOfColour = 8;

std::size_t tierOf(float massRatio) {
  return static_cast<std::size_t>(std::ranges::lower_bound(efforts, massRatio, {}, &Effort::massRatio) -
                                  efforts.begin());
}

}  // namespace

void Solver::solve(const BodyStore& bodies, const Islands& islands, std::span<Touch> touches) {
  indices_.resize(bodies.slotCount());
  outcomes_.resize(bodies.slotCount());
  sortIntoTiers(bodies, islands, touches);

  const auto fewest = static_cast<int>(std::clamp(subStepsASecond * dt_ + 0.5F, 2.0F, 64.0F));
  for (std::size_t i = 0; i < tiers_.size(); ++i) {
    const Tier& tier = tiers_[i];
    if (tier.bodies.empty()) continue;
    const int count = fewest * efforts[i].subSteps;
    const SubSteps subSteps{count, dt_ / static_cast<float>(count)};
    load(bodies, tier, subSteps);
    run(subSteps, efforts[i].impactPasses);
    store(tier, subSteps);
  }
}

void Solver::sortIntoTiers(const BodyStore& bodies, const Islands& islands, std::span<Touch> touches) {
  for (Tier& tier : tiers_) {
    tier.bodies.clear();
    tier.touches.clear();
    tier.bodies.reserve(std::bit_ceil(bodies.active().size() + touches.size()));
    tier.touches.reserve(std::bit_ceil(touches.size()));
  }
  for (const BodySlot slot : bodies.active()) {
    if (bodies[slot].isDynamic()) tiers_[tierOf(islands.massRatio(slot))].bodies.push_back(slot);
  }
  for (Touch& touch : touches) {
    Tier& tier = tiers_[tierOf(islands.massRatio(touch.first))];
    const bool isNewCharacter = !bodies[touch.first].isDynamic() && tier.bodies.back() != touch.first;
    if (isNewCharacter) tier.bodies.push_back(touch.first);
    tier.touches.push_back(&touch);
  }
}

void Solver::load(const BodyStore& bodies, const Tier& tier, SubSteps subSteps) {
  bodies_.velocities.clear();
  bodies_.mobilities.clear();
  drives_.clear();
  for (std::uint32_t i = 0; i <= SolverBodies::discard; ++i) addBody({}, {}, {}, {});

  const float h = subSteps.length;
  for (const BodySlot slot : tier.bodies) {
    const StoredBody& body = bodies[slot];
    const Material& material = body.material;
    const Mobility<float> mobility = mobilityOf(material, body.bulk, body.motion.pose.rotation);
    indices_[indexOf(slot)] =
        addBody(body.motion.velocity, body.motion.angularVelocity, mobility,
                {limited(bodies.accelerationOf(body) * h, maxSpeed),
                 limited(turnBy(mobility, body.load.torque * h), maxSpin), 1 / (1 + material.linearDamping * h),
                 1 / (1 + material.angularDamping * h), 0 - material.maxFallSpeed, material.speedScale});
  }

  terms_.assign(1, idleTerms());
  links_.clear();
  for (const Touch* touch : tier.touches) {
    const StoredBody& first = bodies[touch->first];
    const StoredBody& second = bodies[touch->second];
    ContactLink& link = links_.emplace_back(static_cast<std::uint32_t>(terms_.size()), indices_[indexOf(touch->first)]);
    terms_.push_back(termsOf(*touch, bodies, subSteps));
    if (second.givesWay()) {
      link.second = indices_[indexOf(touch->second)];
      link.secondGivesWay = true;
    } else if (first.kind == BodyKind::character) {
      link.second = addBody(first.walked, {}, {}, {});  // An obstacle has stopped its own walk already.
    } else if (second.kind == BodyKind::kinematic) {
      link.second = addBody(second.motion.velocity, second.motion.angularVelocity, {}, {});
    }
  }
  bodies_.moves.reserve(drives_.capacity());
  bodies_.moves.assign(drives_.size(), {});
  batches_->load(bodies_, colouring_.sort(links_, drives_.size()), terms_, h);
}

std::uint32_t Solver::addBody(Vec3 velocity, Vec3 angularVelocity, const Mobility<float>& mobility,
                              const Drive& drive) {
  bodies_.velocities.push_back({.linear = tripleOf(velocity), .angular = tripleOf(angularVelocity)});
  bodies_.mobilities.push_back(mobility);
  drives_.push_back(drive);
  return static_cast<std::uint32_t>(drives_.size() - 1);
}

void Solver::run(SubSteps subSteps, int impactPasses) {
  const std::size_t colours = links_.empty() ? 1 : std::ranges::max(links_, {}, &ContactLink::colour).colour + 1;
  auto passesLeft = static_cast<int>(impactBudget / (links_.size() + colours * costOfColour));
  for (int i = 0; i < subSteps.count; ++i) {
    const bool hasImpact = std::min(impactPasses, passesLeft) > 0 && batches_->closingSpeed() > gentleSpeed;
    accelerate();
    batches_->warmStart();
    if (hasImpact) passesLeft -= batches_->absorbImpacts(std::min(impactPasses, passesLeft));
    batches_->push();
    advance(subSteps.length);
    batches_->relax(impactPasses == 0);
  }
  batches_->bounce();
}

void Solver::accelerate() {
  bodies_.velocities[SolverBodies::discard] = {};
  for (std::size_t i = 0; i < drives_.size(); ++i) {
    const Drive& drive = drives_[i];
    Twist<float>& velocity = bodies_.velocities[i];
    velocity.linear = tripleOf(flushed((vectorOf(velocity.linear) + drive.gain) * drive.keep));
    velocity.linear.y = std::max(velocity.linear.y, drive.leastRise);
    velocity.angular = tripleOf(flushed((vectorOf(velocity.angular) + drive.angularGain) * drive.angularKeep));
  }
}

void Solver::advance(float h) {
  for (std::size_t i = 0; i < drives_.size(); ++i) {
    const Twist<float>& velocity = bodies_.velocities[i];
    Twist<float>& move = bodies_.moves[i];
    move.linear = tripleOf(vectorOf(move.linear) + vectorOf(velocity.linear) * (h * drives_[i].speedScale));
    move.angular = tripleOf(vectorOf(move.angular) + vectorOf(velocity.angular) * h);
  }
}

void Solver::store(const Tier& tier, SubSteps subSteps) {
  batches_->store(terms_);
  for (std::size_t i = 0; i < tier.touches.size(); ++i) keepImpulses(terms_[i + 1], subSteps, tier.touches[i]->contact);
  for (const BodySlot slot : tier.bodies) {
    const Twist<float>& velocity = bodies_.velocities[indices_[indexOf(slot)]];
    const Twist<float>& move = bodies_.moves[indices_[indexOf(slot)]];
    outcomes_[indexOf(slot)] = {limited(vectorOf(velocity.linear), maxSpeed),
                                limited(vectorOf(velocity.angular), maxSpin), limited(vectorOf(move.linear), maxReach),
                                limited(vectorOf(move.angular), maxSpin * dt_)};
  }
}

}  // namespace troupe::detail
