#pragma once

#include "physics/islands.hpp"
#include "physics/solver/colouring.hpp"
#include "physics/solver/contact_passes.hpp"

namespace troupe::detail {

/// Takes bodies through a step in sub-steps, with soft contacts: the method of Erin Catto's Box2D 3 and Box3D. It
/// remembers nothing from one call to the next.
class Solver {
 public:
  Solver(float dt, std::size_t width, const Workers& workers) : dt_(dt), contacts_(width, workers) {}

  /// Finds the outcomes of the awake bodies and of the characters that they touch, the impulses of the touches, and the
  /// outcomes of the ties.
  void solve(const BodyStore& bodies, const Islands& islands, std::span<Touch> touches, Ties& ties);

  const Outcome& outcomeOf(BodySlot slot) const { return outcomes_[indexOf(slot)]; }

 private:
  static constexpr Twist<float> evenly(float linear, float angular) {
    return {.linear = {linear, linear, linear}, .angular = {angular, angular, angular}};
  }

  /// What a sub-step does to a body before its contacts do.
  struct Drive {
    Twist<float> gain{};
    Twist<float> keep = evenly(1, 1);  ///< The share of each velocity that damping leaves.
    Twist<float> least = evenly(-1e30F, -1e30F);
  };

  /// Islands that take equal effort are solved together.
  struct Tier {
    std::vector<BodySlot> bodies;
    std::vector<Touch*> touches;
    std::vector<JointRows*> joints;
    std::vector<WheelRows*> wheels;
  };

  void sortIntoTiers(const BodyStore& bodies, const Islands& islands, std::span<Touch> touches, Ties& ties);
  void load(const BodyStore& bodies, const Tier& tier, SubSteps subSteps);
  std::uint32_t addBody(Vec3 velocity, Vec3 angularVelocity, const Mobility<float>& mobility, const Drive& drive);
  std::uint32_t addPlatform(const Motion& motion, Vec3 arm, Vec3 normal, float h);
  void loadTies(const BodyStore& bodies, const Tier& tier, SubSteps subSteps);
  void run(const Tier& tier, SubSteps subSteps, int impactPasses);
  void accelerate();
  void advance(float h);
  void store(const BodyStore& bodies, const Tier& tier, Ties& ties);

  float dt_;
  ContactPasses contacts_;
  Colouring colouring_;
  std::array<Tier, 5> tiers_;
  std::vector<SolverBody> bodies_;
  std::vector<Drive> drives_;  ///< For each of those.
  std::vector<JointedBody> jointed_;
  std::vector<JointedBody*> jointedByIndex_;  ///< For each of `bodies_`.
  std::vector<ContactLink> links_;
  std::vector<std::uint32_t> indices_;  ///< By slot: its tier, and then its place among `bodies_`.
  std::vector<Outcome> outcomes_;       ///< By slot.
};

}  // namespace troupe::detail
