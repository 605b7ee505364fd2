#pragma once

#include <BulletDynamics/ConstraintSolver/btSolverBody.h>
#include <BulletDynamics/ConstraintSolver/btSolverConstraint.h>

#include <algorithm>
#include <cstring>

namespace troupe::detail {

/// The solver's innermost step: the impulse that satisfies one constraint, within its limits. Returns its change.
///
/// It stands in for Bullet's, which is scalar in some builds and uses FMA in others. This one is faster than the first,
/// and gives the same bits everywhere.
inline btScalar solveRow(btSolverBody& a, btSolverBody& b, const btSolverConstraint& row) {
  using Lanes = float __attribute__((vector_size(sizeof(btVector3))));
  const auto lanes = [](const btVector3& v) {
    Lanes result;
    std::memcpy(&result, v.m_floats, sizeof result);
    return result;
  };
  const Lanes speeds = (lanes(row.m_contactNormal1) * lanes(a.m_deltaLinearVelocity) +
                        lanes(row.m_relpos1CrossNormal) * lanes(a.m_deltaAngularVelocity)) +
                       (lanes(row.m_contactNormal2) * lanes(b.m_deltaLinearVelocity) +
                        lanes(row.m_relpos2CrossNormal) * lanes(b.m_deltaAngularVelocity));
  const float applied = row.m_appliedImpulse;
  const float wanted = (applied + row.m_rhs) - (speeds[0] + speeds[1] + speeds[2]) * row.m_jacDiagABInv;
  const float allowed = std::min(std::max(wanted, float{row.m_lowerLimit}), float{row.m_upperLimit});
  const float change = allowed - applied;
  row.m_appliedImpulse = allowed;

  const auto add = [&](btVector3& velocity, Lanes perImpulse) {
    const Lanes sum = lanes(velocity) + perImpulse * change;
    std::memcpy(velocity.m_floats, &sum, sizeof sum);
  };
  add(a.m_deltaLinearVelocity, lanes(row.m_contactNormal1) * lanes(a.m_invMass));
  add(a.m_deltaAngularVelocity, lanes(row.m_angularComponentA));
  add(b.m_deltaLinearVelocity, lanes(row.m_contactNormal2) * lanes(b.m_invMass));
  add(b.m_deltaAngularVelocity, lanes(row.m_angularComponentB));
  return change;
}

}  // namespace troupe::detail
