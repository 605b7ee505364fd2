#pragma once

#include "physics/solver/contact_batches.hpp"

namespace troupe::detail {

/// What the solver keeps of a body with joints, besides what contacts need.
class JointedBody {
 public:
  explicit JointedBody(SolverBody& body);

  /// Since the step began. Contacts add up the turns of the sub-steps as vectors, which is too rough for an anchor on a
  /// body that spins.
  Quat turn() const { return turn_; }
  /// A joint's impulse in this sub-step, times its distance from the centre of mass.
  void addLeverage(double leverage) { leverage_ += leverage; }
  /// Once the sub-step's velocity is known.
  void advance(float h);
  /// Leaves the whole turn as the body's move.
  void finish() const;

 private:
  void addInertia(double inertia);

  SolverBody* body_;
  Quat turn_;
  double leverage_ = 0;
  double inertia_;  ///< No more than it has about any axis.
};

}  // namespace troupe::detail
