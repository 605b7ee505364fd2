#include "physics/solver.hpp"

#include <BulletCollision/NarrowPhaseCollision/btPersistentManifold.h>
#include <BulletDynamics/ConstraintSolver/btSequentialImpulseConstraintSolver.h>

#include <bit>

#include "physics/bullet.hpp"
#include "physics/inertia.hpp"
#include "physics/limits.hpp"
#include "physics/solver_row.hpp"

namespace troupe::detail {
namespace {

constexpr float slowestBounce = 0.5F;  ///< Metres a second.

btContactSolverInfo settings(float dt) {
  btContactSolverInfo info;
  info.m_timeStep = dt;
  info.m_numIterations = 20;  // With Bullet's 10, and one friction direction, stacks topple.
  info.m_solverMode = SOLVER_USE_WARMSTARTING | SOLVER_USE_2_FRICTION_DIRECTIONS;
  // Anything deeper is pushed out without gaining speed.
  info.m_splitImpulsePenetrationThreshold = -0.01F;
  return info;
}

/// Every body is put at the origin: the solver only needs each point's offset from its body.
void load(const Body& body, Vec3 gravity, btRigidBody& rigid) {
  const bool dynamic = body.kind == BodyKind::dynamic;
  const float mass = dynamic ? body.material.mass : 0;
  rigid.setMassProps(mass, toBullet(inertiaOf(body.shape) * mass));
  rigid.setCollisionFlags(dynamic ? 0 : btCollisionObject::CF_KINEMATIC_OBJECT);
  rigid.setWorldTransform(toBullet(Pose{.rotation = body.motion.pose.rotation}));
  rigid.updateInertiaTensor();
  rigid.clearForces();
  rigid.applyCentralForce(toBullet(gravity * (mass * body.material.gravityScale)));
  rigid.setLinearVelocity(toBullet(body.motion.velocity));
  rigid.setAngularVelocity(toBullet(body.motion.angularVelocity));
}

/// Neighbouring rows share their bodies, so each waits for the last. Taking turns among four runs of them lets the
/// processor work on several at once. Only for friction: with the other rows out of order, stacks sway.
void interleave(btAlignedObjectArray<int>& order, int rows) {
  constexpr int runs = 4;
  const int length = rows / runs;
  for (int i = 0; i < runs * length; ++i) order[i] = i % runs * length + i / runs;
}

Vec3 velocityAt(const Body& body, Vec3 offset) {
  return body.motion.velocity + cross(body.motion.angularVelocity, offset);
}

class IslandSolver : public btSequentialImpulseConstraintSolver {
 public:
  IslandSolver(Vec3 gravity, float dt) : gravity_(gravity), info_(settings(dt)) {
    fixed_.setFlags(0);                       // No gyroscopic force, which bodies that touch nothing would lack.
    m_cachedSolverMode = info_.m_solverMode;  // Or Bullet would put its own row solvers back.
    setConstraintRowSolverGeneric(solveRow);
    setConstraintRowSolverLowerLimit(solveRow);
  }

  void reserve(std::size_t touches) {
    if (touches <= manifolds_.capacity()) return;
    const std::size_t room = std::bit_ceil(touches);
    manifolds_.reserve(room);
    manifoldPointers_.reserve(room);
    // Each touch of an island but the first brings in one more body at most.
    rigids_.reserve(room + 1);
    rigidPointers_.reserve(room + 1);
    loaded_.reserve(room + 1);
    const auto count = static_cast<int>(room);
    m_tmpSolverBodyPool.reserve(count + 2);
    m_kinematicBodyUniqueIdToSolverBodyTable.reserve(count + 1);
    m_tmpSolverContactConstraintPool.reserve(4 * count);
    m_orderTmpConstraintPool.reserve(8 * count);
    m_tmpSolverContactFrictionConstraintPool.reserve(8 * count);
    m_orderFrictionConstraintPool.reserve(8 * count);
  }

  void solve(BodyStore& bodies, std::span<Touch* const> island) {
    manifolds_.clear();
    manifoldPointers_.clear();
    rigidPointers_.clear();
    loaded_.clear();
    for (const Touch* touch : island) addManifold(bodies, *touch);
    solveGroup(rigidPointers_.data(), static_cast<int>(rigidPointers_.size()), manifoldPointers_.data(),
               static_cast<int>(manifoldPointers_.size()), nullptr, 0, info_, nullptr, nullptr);
    for (std::size_t i = 0; i < island.size(); ++i) storeImpulses(manifolds_[i], island[i]->contact);
  }

 private:
  btRigidBody* rigidFor(StoredBody& body) {
    if (body.kind == BodyKind::fixed) return &fixed_;
    std::uint32_t& index = body.solverIndex;
    if (index >= loaded_.size() || loaded_[index] != &body) {
      index = static_cast<std::uint32_t>(loaded_.size());
      // A copy, because the constructor writes to a global.
      if (index == rigids_.size()) rigids_.push_back(fixed_);
      load(body, gravity_, rigids_[index]);
      rigids_[index].setWorldArrayIndex(static_cast<int>(index));
      rigidPointers_.push_back(&rigids_[index]);
      loaded_.push_back(&body);
    }
    return &rigids_[index];
  }

  void addManifold(BodyStore& bodies, const Touch& touch) {
    const btRigidBody* first = rigidFor(bodies[touch.first]);
    const btRigidBody* second = rigidFor(bodies[touch.second]);
    btPersistentManifold& manifold = manifolds_.emplace_back(first, second, 0, BT_LARGE_FLOAT, BT_LARGE_FLOAT);
    manifoldPointers_.push_back(&manifold);
    for (const ContactPoint& point : pointsOf(touch.contact)) {
      manifold.addManifoldPoint(pointFor(point, bodies[touch.first], bodies[touch.second]));
    }
  }

  btManifoldPoint pointFor(const ContactPoint& point, const StoredBody& a, const StoredBody& b) const {
    const Vec3 fromA = a.motion.pose.rotation * point.onFirst;
    const Vec3 fromB = b.motion.pose.rotation * point.onSecond;
    btManifoldPoint result(toBullet(point.onFirst), toBullet(point.onSecond), toBullet(point.normal), point.distance);
    result.m_positionWorldOnA = toBullet(fromA);
    result.m_positionWorldOnB = toBullet(fromB);
    result.m_appliedImpulse = point.impulse;
    result.m_combinedFriction = std::sqrt(a.material.friction * b.material.friction);

    const float restitution = std::max(a.material.restitution, b.material.restitution);
    if (restitution == 0) return result;
    const float approach = dot(point.normal, velocityAt(b, fromB) - velocityAt(a, fromA));
    if (approach > slowestBounce && approach * info_.m_timeStep >= point.distance) {
      result.m_combinedRestitution = restitution;
      // Bullet would take a gap off the rebound, and add a shallow depth to it.
      if (point.distance > info_.m_splitImpulsePenetrationThreshold) result.m_distance1 = 0;
    }
    return result;
  }

  static void storeImpulses(const btPersistentManifold& manifold, Contact& contact) {
    contact.impulse = 0;
    int index = 0;
    for (ContactPoint& point : pointsOf(contact)) {
      point.impulse = limited(manifold.getContactPoint(index++).m_appliedImpulse, 0, maxImpulse);
      contact.impulse += point.impulse;
    }
  }

  btScalar solveGroupCacheFriendlyIterations(btCollisionObject** objects, int count, btPersistentManifold** manifolds,
                                             int manifoldCount, btTypedConstraint**, int,
                                             const btContactSolverInfo& info, btIDebugDraw*) override {
    interleave(m_orderFrictionConstraintPool, m_tmpSolverContactFrictionConstraintPool.size());
    return btSequentialImpulseConstraintSolver::solveGroupCacheFriendlyIterations(
        objects, count, manifolds, manifoldCount, nullptr, 0, info, nullptr);
  }

  /// Takes the pushes away before Bullet applies them, which it would do with the C library's sine and cosine.
  btScalar solveGroupCacheFriendlyFinish(btCollisionObject** objects, int count,
                                         const btContactSolverInfo& info) override {
    for (std::size_t i = 0; i < loaded_.size(); ++i) {
      StoredBody& body = *loaded_[i];
      if (!body.isDynamic()) continue;
      btSolverBody& solved = m_tmpSolverBodyPool[rigids_[i].getCompanionId()];
      body.motion.velocity =
          fromBullet(solved.m_linearVelocity + solved.m_externalForceImpulse + solved.m_deltaLinearVelocity);
      body.motion.angularVelocity = fromBullet(solved.m_angularVelocity + solved.m_deltaAngularVelocity);
      body.push = limited(fromBullet(solved.m_pushVelocity), maxSpeed);
      body.turn = limited(fromBullet(solved.m_turnVelocity) * info.m_splitImpulseTurnErp, maxSpin);
      solved.m_pushVelocity.setZero();
      solved.m_turnVelocity.setZero();
    }
    return btSequentialImpulseConstraintSolver::solveGroupCacheFriendlyFinish(objects, count, info);
  }

  Vec3 gravity_;
  btContactSolverInfo info_;
  btRigidBody fixed_{0, nullptr, nullptr};  ///< Stands for every fixed body.
  std::vector<btRigidBody> rigids_;
  std::vector<btCollisionObject*> rigidPointers_;
  std::vector<StoredBody*> loaded_;  ///< What each of `rigids_` stands for.
  std::vector<btPersistentManifold> manifolds_;
  std::vector<btPersistentManifold*> manifoldPointers_;
};

}  // namespace

struct Solver::Scratch {
  Scratch(Vec3 gravity, float dt) : solver(gravity, dt) {}

  IslandSolver solver;
};

Solver::Solver(Vec3 gravity, float dt) : scratch_(std::make_unique<Scratch>(gravity, dt)) {}
Solver::~Solver() = default;

void Solver::reserve(std::size_t touches) { scratch_->solver.reserve(touches); }
void Solver::solve(BodyStore& bodies, std::span<Touch* const> island) { scratch_->solver.solve(bodies, island); }

}  // namespace troupe::detail
