#pragma once

#include "physics/islands.hpp"
#include "physics/solver/colouring.hpp"
#include "physics/solver/contact_terms.hpp"

namespace troupe::detail {

/// What a step makes of a body that gives way.
struct Outcome {
  Vec3 velocity;
  Vec3 angularVelocity;
  Vec3 move;  ///< Of its centre of mass.
  Vec3 turn;  ///< Along the axis, and as long as the angle.
};

/// Takes bodies through a step in sub-steps, with soft contacts: the method of Erin Catto's Box2D 3 and Box3D. It
/// remembers nothing from one call to the next.
class Solver {
 public:
  Solver(float dt, std::size_t width) : dt_(dt), batches_(makeContactBatches(width)) {}

  /// Finds the outcomes of the awake bodies and of the characters that they touch, and the impulses of the touches.
  void solve(const BodyStore& bodies, const Islands& islands, std::span<Touch> touches);

  const Outcome& outcomeOf(BodySlot slot) const { return outcomes_[indexOf(slot)]; }

 private:
  /// What a sub-step does to a body before its contacts do.
  struct Drive {
    Vec3 gain;
    Vec3 angularGain;
    float keep = 1;  ///< The share of the velocity that damping leaves.
    float angularKeep = 1;
    float leastRise = -1e9F;  ///< Metres a second.
    float speedScale = 1;
  };

  /// Islands with equally uneven masses are solved together.
  struct Tier {
    std::vector<BodySlot> bodies;
    std::vector<Touch*> touches;
  };

  void sortIntoTiers(const BodyStore& bodies, const Islands& islands, std::span<Touch> touches);
  void load(const BodyStore& bodies, const Tier& tier, SubSteps subSteps);
  std::uint32_t addBody(Vec3 velocity, Vec3 angularVelocity, const Mobility<float>& mobility, const Drive& drive);
  void run(SubSteps subSteps, int impactPasses);
  void accelerate();
  void advance(float h);
  void store(const Tier& tier, SubSteps subSteps);

  float dt_;
  std::unique_ptr<ContactBatches> batches_;
  Colouring colouring_;
  std::array<Tier, 5> tiers_;
  SolverBodies bodies_;
  std::vector<Drive> drives_;  ///< For each of those.
  std::vector<ContactTerms<float>> terms_;
  std::vector<ContactLink> links_;
  std::vector<std::uint32_t> indices_;  ///< By slot, among `bodies_`.
  std::vector<Outcome> outcomes_;       ///< By slot.
};

}  // namespace troupe::detail
