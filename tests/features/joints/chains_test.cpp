// Many joints together.
#include "games/yard/joints.hpp"

namespace troupe::test {
namespace {

std::string linkName(int index) { return "link" + std::to_string(index); }

struct Chain {
  int links = 20;
  float linkLength = 0.5F;
  float weight = 50;

  /// From the origin along -Y or +X, in links of 1 kg. The last body is the weight.
  std::vector<LevelActor> along(Vec3 way) const {
    std::vector<LevelActor> actors;
    const Vec3 size = (Vec3{1, 1, 1} + way * way * 4) * (linkLength / 5);
    for (int i = 0; i <= links; ++i) {
      const Vec3 top = way * (linkLength * static_cast<float>(i));
      actors.push_back(i < links ? cuboid(linkName(i), top + way * (linkLength / 2), size, 1)
                                 : cuboid(linkName(i), top + way * linkLength, Vec3{2, 2, 2} * linkLength, weight));
      actors.push_back(joint("ball", top, linkName(i), {{"second", i > 0 ? Value(linkName(i - 1)) : Value()}}));
    }
    return actors;
  }

  float length() const { return linkLength * static_cast<float>(links + 1); }
};

class Chained : public Jointed, public testing::WithParamInterface<Chain> {
 public:
  /// The greatest in that time, as a share of its length.
  float stretchOver(int steps) {
    float farthest = 0;
    for (int step = 0; step < steps; ++step) {
      run();
      farthest = std::max(farthest, length(at(linkName(GetParam().links))));
    }
    return farthest / GetParam().length() - 1;
  }
};

TEST_P(Chained, ItStretchesByUnderOnePercentAsItHangs) {
  load(GetParam().along({0, -1, 0}));
  EXPECT_LT(stretchOver(600), 0.01);
}

TEST_F(Jointed, AChainThatHangsFallsAsleep) {
  load(Chain{}.along({0, -1, 0}));
  run(600);
  EXPECT_TRUE(isAsleep());
}

TEST_F(Jointed, AChainOfSmallBeadsThatAreFarApartStaysWhole) {
  std::vector<LevelActor> actors = Chain{}.along({1, 0, 0});
  for (std::size_t link = 0; link < 20; ++link) actors[2 * link].scale = {0.03F, 0.03F, 0.03F};
  load(actors);
  for (int step = 0; step < 600; ++step) {
    run();
    ASSERT_LT(length(at("link20")), 1.05 * Chain{}.length());
  }
}

TEST_F(Jointed, AWheelThatSpinsAThirdOfATurnInAStepKeepsItsHinge) {
  load({cuboid("wheel", {1, 0, 0}, {0.6F, 0.1F, 0.6F}, 10), placed("Ball", "hub"),
        joint("hinge", {}, "hub", {{"motorSpeed", 90}, {"motorForce", 1e3F}}, alongZ),
        joint("hinge", {1, 0.5F, 0}, "wheel", {{"second", "hub"}})});
  actor("wheel").setAngularVelocity({0, 125, 0});
  for (int step = 0; step < 240; ++step) {
    run();
    ASSERT_THAT(at("wheel"), isNear(actor("hub").rotation() * Vec3{1, 0, 0}, 0.02F));
  }
}

TEST_P(Chained, ItStretchesByUnderFivePercentAsItSwingsDownFromTheLevel) {
  load(GetParam().along({1, 0, 0}));
  EXPECT_LT(stretchOver(600), 0.05);
}

INSTANTIATE_TEST_SUITE_P(Weights, Chained,
                         testing::Values(Chain{}, Chain{.weight = 1}, Chain{.weight = 1000}, Chain{5, 0.5F, 10},
                                         Chain{60, 0.25F, 5}, Chain{10, 0.1F, 5}));

/// 1.75 m tall, with its feet at the origin. Without the friction of its motors, a head could swing for minutes.
std::vector<LevelActor> ragdoll(Quat turn, Vec3 place) {
  std::vector<LevelActor> actors{cuboid("hips", {0, 1, 0}, {0.32F, 0.2F, 0.2F}, 12),
                                 cuboid("chest", {0, 1.3F, 0}, {0.36F, 0.4F, 0.22F}, 24),
                                 cuboid("head", {0, 1.64F, 0}, {0.18F, 0.22F, 0.2F}, 5)};
  const auto socket = [&](Vec3 at, const std::string& first, const std::string& second, float cone) {
    actors.push_back(joint(
        "ball", at, first,
        {{"second", second}, {"limits", interval(0, cone)}, {"twistLimits", interval(-30, 30)}, {"motorForce", 0.2F}}));
  };
  const auto knee = [&](Vec3 at, const std::string& first, const std::string& second, Value limits) {
    actors.push_back(joint("hinge", at, first,
                           {{"second", second}, {"limits", std::move(limits)}, {"motorForce", 0.2F}},
                           Quat::fromAxisAngle({0, 0, 1}, -90)));
  };
  socket({0, 1.1F, 0}, "chest", "hips", 30);
  socket({0, 1.52F, 0}, "head", "chest", 40);
  for (const float side : {-1.0F, 1.0F}) {
    const std::string own = side < 0 ? "right" : "left";
    actors.push_back(cuboid(own + "Thigh", {side * 0.1F, 0.68F, 0}, {0.14F, 0.44F, 0.14F}, 8));
    actors.push_back(cuboid(own + "Shin", {side * 0.1F, 0.23F, 0}, {0.11F, 0.44F, 0.11F}, 4));
    actors.push_back(cuboid(own + "Arm", {side * 0.25F, 1.32F, 0}, {0.1F, 0.3F, 0.1F}, 2));
    actors.push_back(cuboid(own + "Forearm", {side * 0.25F, 1, 0}, {0.08F, 0.32F, 0.08F}, 1.5F));
    socket({side * 0.1F, 0.9F, 0}, own + "Thigh", "hips", 70);
    socket({side * 0.25F, 1.47F, 0}, own + "Arm", "chest", 110);
    knee({side * 0.1F, 0.455F, 0}, own + "Shin", own + "Thigh", interval(0, 140));
    knee({side * 0.25F, 1.165F, 0}, own + "Forearm", own + "Arm", interval(-140, 0));
  }
  for (LevelActor& each : actors) {
    each.position = place + turn * each.position;
    each.rotation = turn * each.rotation;
  }
  return actors;
}

TEST_F(Jointed, ARagdollOfElevenBodiesComesToRestInOnePieceAndSleeps) {
  for (std::uint64_t seed = 1; seed <= 20; ++seed) {
    Rng rng(seed);
    const Vec3 axis = rng.inBox({-1, -1, -1}, {1, 1, 1});
    world.reset();
    std::vector<LevelActor> actors = ragdoll(Quat::fromAxisAngle(axis, rng.uniform(0, 360)), {0, 3, 0});
    actors.push_back(flatGround());
    load(actors);
    run(600);
    EXPECT_TRUE(isAsleep()) << "seed " << seed;
    for (const char* limb : {"leftThigh", "rightThigh"}) {
      const Vec3 hip = actor(limb).transform() * Vec3{0, 0.5F, 0};
      EXPECT_NEAR(distance(hip, at("hips")), std::hypot(0.1, 0.1), 0.005) << "seed " << seed;
    }
  }
}

/// Of cuboids that are all called "link" and a number.
double energyOf(const Jointed& yard, int count) {
  double sum = 0;
  for (int i = 0; i < count; ++i) {
    const Actor body = yard.actor(linkName(i));
    const Vec3 spin = inverse(body.rotation()) * body.angularVelocity();
    const Vec3 square = body.scale() * body.scale();
    const Vec3 inertia = Vec3{square.y + square.z, square.x + square.z, square.x + square.y} / 12;
    sum += body.mass() *
           ((lengthSquared(body.velocity()) + dot(spin * spin, inertia)) / 2 + gravity * (body.position().y + 10));
  }
  return sum;
}

TEST_F(Jointed, NoTreeOfJointsGainsEnergy) {
  constexpr int count = 6;
  for (std::uint64_t seed = 1; seed <= 25; ++seed) {
    Rng rng(seed);
    std::vector<LevelActor> actors;
    for (int i = 0; i < count; ++i) {
      const Vec3 place{1.5F * static_cast<float>(i + 1), rng.uniform(-1, 1), rng.uniform(-1, 1)};
      const Vec3 size = rng.inBox({0.1F, 0.1F, 0.1F}, {1, 1, 1});
      actors.push_back(cuboid(linkName(i), place, size, math::pow(30, rng.uniform(0, 1))));
      const char* kind =
          std::array{"ball", "hinge", "slider", "distance", "fixed"}[static_cast<std::size_t>(rng.integer(0, 4))];
      Props props{{"second", i > 0 ? Value(linkName(rng.integer(std::max(i - 2, 0), i - 1))) : Value()}};
      if (kind[0] == 's' || (kind[0] != 'f' && rng.chance(0.5F)))
        props.push_back({"limits", kind[0] == 'b' || kind[0] == 'h' ? interval(-40, 60) : interval(-0.5F, 0.5F)});
      const Vec3 axis = rng.inBox({-1, -1, -1}, {1, 1, 1});
      actors.push_back(joint(kind, place - Vec3{0.75F, 0, 0}, linkName(i), props, Quat::fromAxisAngle(axis, 100)));
    }
    world.reset();
    load(actors);
    const double first = energyOf(*this, count);
    double most = 0;
    for (int step = 0; step < 400; ++step) {
      run();
      most = std::max(most, energyOf(*this, count));
    }
    EXPECT_LT(most, first * 1.001) << "seed " << seed;
  }
}

}  // namespace
}  // namespace troupe::test
