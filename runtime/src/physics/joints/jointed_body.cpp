#include "physics/joints/jointed_body.hpp"

#include <troupe/core/math.hpp>
#include <utility>

#include "physics/basis.hpp"
#include "physics/ties/body_pair.hpp"

namespace troupe::detail {

JointedBody::JointedBody(SolverBody& body) : body_(&body) {
  const auto& [x, y, z] = body.mobility.angular;
  inertia_ = 1 / (double{x.x} + y.y + z.z + 1e-30);
}

void JointedBody::advance(float h) {
  turn_ = normalized(rotationBy(vectorOf(body_->velocity.angular) * h) * turn_);
  // A small body in a taut chain would swing to and fro faster than sub-steps can follow, and then ever more widely.
  // For the rest of the step, it is given the inertia that prevents this.
  const double needed = std::exchange(leverage_, 0) * h / 2;
  if (needed > inertia_) addInertia(2 * needed - inertia_);
}

/// It keeps its angular momentum, so this adds no energy.
void JointedBody::addInertia(double inertia) {
  inertia_ += inertia;
  auto& mobility = body_->mobility.angular;
  const Axes old{wide(mobility[0]), wide(mobility[1]), wide(mobility[2])};
  // Both its mobility and its spin are multiplied by the inverse of this.
  const Axes growth{old[0] * inertia + Vector{1, 0, 0}, old[1] * inertia + Vector{0, 1, 0},
                    old[2] * inertia + Vector{0, 0, 1}};
  const double scale = 1 / dot(growth[0], cross(growth[1], growth[2]));
  const Axes inverse{cross(growth[1], growth[2]) * scale, cross(growth[2], growth[0]) * scale,
                     cross(growth[0], growth[1]) * scale};
  for (std::size_t i = 0; i < 3; ++i) mobility[i] = tripleOf(narrow(alongAxes(inverse, old[i])));
  body_->velocity.angular = tripleOf(narrow(alongAxes(inverse, wide(body_->velocity.angular))));
}

void JointedBody::finish() const { body_->move.angular = tripleOf(turnOf(turn_)); }

}  // namespace troupe::detail
