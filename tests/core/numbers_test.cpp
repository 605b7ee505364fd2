#include <gtest/gtest.h>

#include <algorithm>
#include <map>
#include <troupe/core/error.hpp>
#include <troupe/core/ids.hpp>
#include <troupe/core/math.hpp>
#include <troupe/core/random.hpp>
#include <troupe/core/transform.hpp>

namespace troupe::test {
namespace {

TEST(SecondsToSteps, RoundsToTheNearestWithHalvesUpAndGivesAtLeastOne) {
  EXPECT_EQ(secondsToSteps(0.5F, 60), 30);
  EXPECT_EQ(secondsToSteps(0.374F, 4), 1);
  EXPECT_EQ(secondsToSteps(0.375F, 4), 2);
  EXPECT_EQ(secondsToSteps(0.625F, 4), 3);
  EXPECT_EQ(secondsToSteps(0, 60), 1);
}

TEST(SecondsToSteps, MultipliesAsFloats) {
  EXPECT_EQ(secondsToSteps(0.175F, 60), 11);  // As doubles, the product is just under 10.5.
}

TEST(SecondsToSteps, TakesAnyFiniteDurationThatIsNotNegative) {
  EXPECT_GT(secondsToSteps(std::numeric_limits<float>::max(), 60), std::int64_t{1} << 40U);
  for (const float seconds : {-1.0F, NAN, INFINITY}) EXPECT_THROW(secondsToSteps(seconds, 60), Error);
}

TEST(Rng, FollowsTheDefinitionOfXoshiro128StarStar) {
  const auto rotl = [](std::uint32_t x, unsigned k) { return x << k | x >> (32 - k); };
  std::array<std::uint32_t, 4> s{1, 2, 3, 4};
  Rng rng(s);
  for (int i = 0; i < 1000; ++i) {
    ASSERT_EQ(rng.next(), rotl(s[1] * 5, 7) * 9);
    s = {s[0] ^ s[1] ^ s[3], s[0] ^ s[1] ^ s[2], s[0] ^ s[2] ^ s[1] << 9U, rotl(s[1] ^ s[3], 11)};
  }
}

TEST(Rng, ASeedIsSpreadBySplitMix64) {
  Rng seeded(0);
  Rng expected({0x7b1dcdaf, 0xe220a839, 0xa1b965f4, 0x6e789e6a});  // SplitMix64's first two outputs, low half first.
  for (int i = 0; i < 4; ++i) EXPECT_EQ(seeded.next(), expected.next());
}

TEST(Rng, RangesHoldTheirDraws) {
  Rng rng(1);
  std::map<int, int> counts;
  for (int i = 0; i < 3000; ++i) {
    ++counts[rng.integer(-1, 1)];
    const float x = rng.uniform(2, 3);
    ASSERT_TRUE(x >= 2 && x <= 3);
    ASSERT_TRUE(rng.chance(1) && !rng.chance(0));
  }
  EXPECT_EQ(counts.size(), 3);
  for (const int value : {-1, 0, 1}) EXPECT_NEAR(counts[value], 1000, 100);
  EXPECT_NO_THROW(rng.integer(INT32_MIN, INT32_MAX));
  EXPECT_THROW(rng.integer(1, 0), Error);
}

TEST(Rng, AShuffleGivesEachOrderAlike) {
  Rng rng(1);
  std::map<std::array<int, 3>, int> counts;
  for (int i = 0; i < 6000; ++i) {
    std::array items{1, 2, 3};
    rng.shuffle(items);
    ++counts[items];
  }
  EXPECT_EQ(counts.size(), 6);
  for (const auto& [order, count] : counts) EXPECT_NEAR(count, 1000, 100);
}

TEST(Math, AYawOfZeroFacesZAndOfNinetyFacesX) {
  EXPECT_EQ(Quat::fromYaw(0), Quat{});
  EXPECT_LT(distance(Quat::fromYaw(90) * Vec3{0, 0, 1}, {1, 0, 0}), 1e-6);
  EXPECT_NEAR(yawOf(Quat::fromYaw(-135)), -135, 1e-4);
}

TEST(Slerp, TurnsAtAnEvenPaceAboutOneAxisAndGoesBeyondItsEnds) {
  const Quat from = Quat::fromYaw(40);
  const Vec3 axis{1, 2, -3};
  for (const float t : {-0.25F, 0.0F, 0.1F, 0.5F, 1.0F, 1.25F}) {
    const Quat actual = slerp(from, Quat::fromAxisAngle(axis, 160) * from, t);
    const Quat expected = Quat::fromAxisAngle(axis, 160 * t) * from;
    for (const Vec3 v : {Vec3{1, 0, 0}, Vec3{0, 1, 0}}) EXPECT_LT(length(actual * v - expected * v), 2e-6) << t;
  }
}

TEST(Slerp, TakesTheShorterWayAndStaysPutBetweenTwoFormsOfOneRotation) {
  EXPECT_NEAR(yawOf(slerp(Quat::fromYaw(10), Quat::fromYaw(330), 0.5F)), -10, 1e-4);
  const Quat q = Quat::fromYaw(70);
  EXPECT_EQ(slerp(q, q, 0.5F), q);
  EXPECT_EQ(slerp(q, {-q.x, -q.y, -q.z, -q.w}, 0.5F), q);
}

}  // namespace
}  // namespace troupe::test
