// Rigid bodies: a pile against Bullet's own world, a pile of hulls, and a few that move among many that do not.
#include <btBulletDynamicsCommon.h>

#include <deque>

#include "rerunner.hpp"
#include "suites.hpp"
#include "timing.hpp"

namespace bench {
namespace {

/// Two seconds in which the pile collapses, and too few for either side to put it to sleep.
constexpr int pileSteps = 120;

/// Five layers of ten by ten, each a little off the one below.
std::vector<troupe::Transform> pile() {
  troupe::Rng rng(1);
  std::vector<troupe::Transform> cubes;
  for (int i = 0; i < 500; ++i) {
    const auto [layer, place] = std::div(i, 100);
    const auto [row, column] = std::div(place, 10);
    const Vec3 onGrid{static_cast<float>(column) * 1.5F, 0.5F + static_cast<float>(layer) * 1.1F,
                      static_cast<float>(row) * 1.5F};
    const Vec3 shift = Vec3{0.7F, 0, 0.7F} * static_cast<float>(layer % 2);
    cubes.push_back({onGrid + shift + rng.inBox({-0.04F, 0, -0.04F}, {0.04F, 0, 0.04F}),
                     troupe::Quat::fromYaw(rng.uniform(0, 90))});
  }
  return cubes;
}

/// With the least solver settings at which Bullet's stacks stand, and the same friction between two bodies.
class BulletPile {
 public:
  BulletPile() {
    world_.setGravity({0, -9.81F, 0});
    world_.getSolverInfo().m_numIterations = 20;
    world_.getSolverInfo().m_splitImpulsePenetrationThreshold = -0.01F;
    world_.getSolverInfo().m_solverMode |= SOLVER_USE_2_FRICTION_DIRECTIONS;
    add(0, ground_, {.position = {0, -1, 0}});
    for (const troupe::Transform& cube : pile()) add(1, cube_, cube);
    step();
  }
  BulletPile(const BulletPile&) = delete;
  BulletPile& operator=(const BulletPile&) = delete;
  ~BulletPile() = default;

  void step() { world_.stepSimulation(dt, 0); }

  float meanHeight() const {
    float sum = 0;
    for (const btRigidBody& body : bodies_) sum += body.isStaticObject() ? 0 : body.getWorldTransform().getOrigin().y();
    return sum / static_cast<float>(bodies_.size() - 1);
  }

 private:
  void add(float mass, btBoxShape& shape, const troupe::Transform& at) {
    btRigidBody::btRigidBodyConstructionInfo info(mass, nullptr, &shape);
    shape.calculateLocalInertia(mass, info.m_localInertia);
    const troupe::Quat q = at.rotation;
    info.m_startWorldTransform =
        btTransform(btQuaternion(q.x, q.y, q.z, q.w), {at.position.x, at.position.y, at.position.z});
    info.m_friction = std::sqrt(0.5F);  // Bullet multiplies the two.
    info.m_angularDamping = 0.05F;
    world_.addRigidBody(&bodies_.emplace_back(info));
  }

  btBoxShape ground_{{50, 1, 50}};
  btBoxShape cube_{{0.5F, 0.5F, 0.5F}};
  std::deque<btRigidBody> bodies_;
  btDefaultCollisionConfiguration configuration_;
  btCollisionDispatcher dispatcher_{&configuration_};
  btDbvtBroadphase broadphase_;
  btSequentialImpulseConstraintSolver solver_;
  btDiscreteDynamicsWorld world_{&dispatcher_, &broadphase_, &solver_, &configuration_};
};

void registerPile() {
  troupe::Level level{.actors = {slab({0, -1, 0}, {50, 1, 50})}};
  for (const troupe::Transform& cube : pile())
    level.actors.push_back({.actorClass = "Cube", .position = cube.position, .rotation = cube.rotation});
  const auto own = std::make_shared<Rerunner>(level);
  own->play(pileSteps);
  float height = 0;
  for (const Vec3 place : own->placesOf("Cube")) height += place.y / 500;

  registerRounds("troupe_pile", [own] { return own->play(pileSteps); });
  registerRounds("bullet_pile", [height] {
    BulletPile peer;
    const double seconds = secondsOf([&] {
      for (int step = 1; step < pileSteps; ++step) peer.step();
    });
    // A pile is chaotic, so the two can agree only on the whole.
    require(std::abs(peer.meanHeight() / height - 1) < 0.1F, "the two piles are not equally high");
    return seconds;
  });
}

/// A hundred balls that bounce on the first of some tiles.
std::shared_ptr<Rerunner> ballsAmong(int tiles) {
  const auto placeOf = [](int index, int width, float y) {
    const auto [row, column] = std::div(index, width);
    return Vec3{static_cast<float>(column) * 3, y, static_cast<float>(row) * 3};
  };
  troupe::Level level;
  for (int i = 0; i < 100; ++i)
    level.actors.push_back({.actorClass = "Ball", .position = placeOf(i, 10, 1 + static_cast<float>(i) / 50)});
  const int width = static_cast<int>(std::sqrt(tiles));
  for (int i = 0; i < tiles; ++i) level.actors.push_back(slab(placeOf(i, width, -1.0F), {1, 1, 1}));
  return std::make_shared<Rerunner>(level);
}

/// The same balls, far from cubes that have fallen asleep in stacks of two, and from a tenth as many idle characters.
std::shared_ptr<Rerunner> ballsAmongSleepers(int cubes) {
  const auto placeOf = [](int index, float y, float z) {
    const auto [row, column] = std::div(index, 100);
    return Vec3{static_cast<float>(column) * 2, y, z + static_cast<float>(row) * 2};
  };
  troupe::Level level{.actors = {slab({0, -1, 0}, {500, 1, 500})}};
  for (int i = 0; i < 100; ++i)
    level.actors.push_back({.actorClass = "Ball", .position = placeOf(i, 1 + static_cast<float>(i) / 50, -100)});
  for (int i = 0; i < cubes; ++i)
    level.actors.push_back({.actorClass = "Cube", .position = placeOf(i / 2, 0.5F + static_cast<float>(i % 2), 0)});
  for (int i = 0; i < cubes / 10; ++i)
    level.actors.push_back({.actorClass = "Bystander", .position = placeOf(i, 0, -50)});
  return std::make_shared<Rerunner>(level, 100);
}

/// The first two layers of the pile, as rocks whose hulls have so many vertices.
std::shared_ptr<Rerunner> rocksOf(std::size_t vertices) {
  troupe::Rng rng(1);
  troupe::Collider rock{.kind = troupe::Collider::Kind::convexHull};
  while (rock.vertices.size() < vertices)
    rock.vertices.push_back(normalized(rng.inBox({-1, -1, -1}, {1, 1, 1})) * Vec3{0.7F, 0.5F, 0.6F});
  troupe::Level level{.actors = {slab({0, -1, 0}, {50, 1, 50})}};
  level.assets = {{.id = "rock", .collider = rock}};
  for (const troupe::Transform& at : pile()) {
    if (at.position.y > 2) continue;
    level.actors.push_back({.actorClass = "PhysicsProp",
                            .position = at.position,
                            .rotation = at.rotation,
                            .props = troupe::Value::map({{"asset", "rock"}})});
  }
  return std::make_shared<Rerunner>(level);
}

}  // namespace

void registerPhysicsBenchmarks() {
  registerPile();

  constexpr int steps = 300;
  const auto few = ballsAmong(1000);
  const auto many = ballsAmong(100'000);
  few->play(steps);
  many->play(steps);
  require(few->placesOf("Ball") == many->placesOf("Ball"), "the balls went other ways among more tiles");
  registerRounds("balls_among_1000", [few] { return few->play(steps); });
  registerRounds("balls_among_100000", [many] { return many->play(steps); });

  const auto village = ballsAmongSleepers(100);
  const auto city = ballsAmongSleepers(10'000);
  village->play(steps);
  city->play(steps);
  require(village->placesOf("Ball") == city->placesOf("Ball"), "the balls went other ways among more sleepers");
  registerRounds("balls_among_100_sleepers", [village] { return village->play(steps); });
  registerRounds("balls_among_10000_sleepers", [city] { return city->play(steps); });

  registerRounds("hulls_of_100", [rocks = rocksOf(100)] { return rocks->play(pileSteps); });
  registerRounds("hulls_of_1000", [rocks = rocksOf(1000)] { return rocks->play(pileSteps); });
}

}  // namespace bench
