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
    store(bodies, tier);
  }
}

void Solver::sortIntoTiers(const BodyStore& bodies, const Islands& islands, std::span<Touch> touches) {
  for (Tier& tier : tiers_) {
    tier.bodies.clear();
    tier.touches.clear();
    tier.bodies.reserve(std::bit_ceil(bodies.active().size() + touches.size()));
    tier.touches.reserve(std::bit_ceil(touches.size()));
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
}

void Solver::load(const BodyStore& bodies, const Tier& tier, SubSteps subSteps) {
  bodies_.clear();
  drives_.clear();
  for (std::uint32_t i = 0; i <= SolverBody::discard; ++i) addBody({}, {}, {}, {});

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
      // Where it is touched, its surface goes round its centre. Along the tangent, a load would spiral outward.
      const Vec3 spin = second.motion.angularVelocity;
      const Vec3 gain = limited(cross(spin, cross(spin, vectorOf(touch->terms.secondArm))) * h, maxSpeed);
      const Vec3 along = gain - vectorOf(touch->terms.normal) * dot(gain, vectorOf(touch->terms.normal));
      link.second = addBody(second.motion.velocity - along / 2, spin, {}, {.gain = {.linear = tripleOf(along)}});
    }
  }
  batches_->load(bodies_, colouring_.sort(links_, drives_.size()), subSteps);
}

std::uint32_t Solver::addBody(Vec3 velocity, Vec3 angularVelocity, const Mobility<float>& mobility,
                              const Drive& drive) {
  bodies_.push_back(
      {.velocity = {.linear = tripleOf(velocity), .angular = tripleOf(angularVelocity)}, .mobility = mobility});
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
  batches_->bounce(std::max(std::min(impactPasses, passesLeft), fewestBouncePasses));
}

[[gnu::flatten]] void Solver::accelerate() {
  bodies_[SolverBody::discard].velocity = {};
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

[[gnu::flatten]] void Solver::advance(float h) {
  for (std::size_t i = 0; i < drives_.size(); ++i) {
    combine(bodies_[i].move, [h](Quad move, Quad velocity) { return move + velocity * h; }, bodies_[i].velocity);
  }
}

[[gnu::flatten]] void Solver::store(const BodyStore& bodies, const Tier& tier) {
  batches_->store();
  for (Touch* touch : tier.touches) keepImpulses(*touch);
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
