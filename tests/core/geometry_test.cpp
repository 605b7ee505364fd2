#include "core/geometry.hpp"

#include <gtest/gtest.h>

#include <array>
#include <random>

namespace troupe::detail {
namespace {

Shape box(Vec3 half) { return {.kind = ShapeKind::box, .halfExtents = half}; }
Shape sphere(float radius) { return {.radius = radius}; }
Shape capsule(float radius, float half) { return {.kind = ShapeKind::capsule, .radius = radius, .halfHeight = half}; }
const Shape cube = box({1, 1, 1});
const Shape point = sphere(0);
const float root2 = std::sqrt(2.0F);

/// Whether `b`, coming from a direction, first touches `a` at that place.
testing::AssertionResult firstTouch(const Shape& a, Quat turnA, const Shape& b, const Pose& place, Vec3 from) {
  const Pose beyond{place.position + from * 1e-4F, place.rotation};
  const Pose poseA{{}, turnA};
  if (!overlap(a, poseA, b, place) || !overlap(b, place, a, poseA)) return testing::AssertionFailure() << "apart";
  if (overlap(a, poseA, b, beyond) || overlap(b, beyond, a, poseA)) return testing::AssertionFailure() << "too early";
  return testing::AssertionSuccess();
}

TEST(Geometry, TheBoundaryIsIncluded) {
  EXPECT_TRUE(firstTouch(cube, {}, sphere(0.25F), {{1.25F, 0, 0}}, {1, 0, 0}));
  EXPECT_TRUE(firstTouch(cube, {}, point, {{1, 1, 1}}, {0, 0, 1}));
  EXPECT_TRUE(firstTouch(cube, {}, cube, {{2, 2, 0}}, {0, 1, 0}));
  EXPECT_TRUE(firstTouch(cube, {}, capsule(0.5F, 1), {{0, 2.5F, 0}}, {0, 1, 0}));
  EXPECT_TRUE(firstTouch(sphere(2), {}, sphere(3), {{3, 4, 0}}, {1, 0, 0}));
  EXPECT_TRUE(firstTouch(capsule(1, 2), {}, sphere(1), {{2, 1.5F, 0}}, {1, 0, 0}));
  EXPECT_TRUE(firstTouch(capsule(1, 2), {}, capsule(1, 2), {{2, 3, 0}}, {1, 0, 0}));
  EXPECT_TRUE(firstTouch(box({1000, 1, 0.1F}), Quat::fromYaw(90), point, {{0.1F, 0, 999}}, {1, 0, 0}));
}

TEST(Geometry, CornersAndEdgesAreExact) {
  const Quat aboutY = Quat::fromYaw(45);
  const Quat aboutZ = Quat::fromAxisAngle({0, 0, 1}, 45);
  const Quat lying = Quat::fromAxisAngle({1, 0, 0}, 90);
  EXPECT_TRUE(firstTouch(cube, {}, sphere(3), {{2, 3, 3}}, {1, 0, 0}));
  EXPECT_TRUE(firstTouch(cube, aboutY, point, {{root2, 0, 0}}, {1, 0, 0}));
  EXPECT_TRUE(firstTouch(cube, aboutY, cube, {{2 * root2, 0, 0}, aboutZ}, {1, 0, 0}));
  EXPECT_TRUE(firstTouch(cube, aboutY, capsule(0.5F, 9), {{root2 + 0.5F, 0, 2}, lying}, {1, 0, 0}));
  EXPECT_TRUE(firstTouch(capsule(1, 5), {}, capsule(1, 5), {{2, 3, 4}, lying}, {1, 0, 0}));
}

TEST(Geometry, ARadiusTakesTheLargestScaleAndSignsAreIgnored) {
  EXPECT_EQ(scaled(box({1, -2, 3}), {-2, 3, 4}), box({2, 6, 12}));
  EXPECT_EQ(scaled(capsule(1, 2), {1, 2, -3}), capsule(3, 4));
}

class RandomGeometry : public testing::Test {
 protected:
  float number(float low, float high) { return low + (high - low) * static_cast<float>(random_() % 4096) / 4096; }
  Vec3 vector(float low, float high) { return {number(low, high), number(low, high), number(low, high)}; }
  Pose pose() { return {vector(-2, 2), normalized(Quat{number(-1, 1), number(-1, 1), number(-1, 1), number(-1, 1)})}; }
  Shape shape() {
    const Vec3 size = vector(0.1F, 2);
    return std::array{box(size), sphere(size.x), capsule(size.x / 2, size.y)}[random_() % 3];
  }

 private:
  std::mt19937 random_{1};
};

TEST_F(RandomGeometry, ACapsuleMeetsWhatASphereOnItsAxisMeets) {
  for (int i = 0; i < 2000; ++i) {
    const Shape other = shape();
    const Pose here = pose();
    const Pose there = pose();
    const auto anySphere = [&](float radius) {
      for (int along = -100; along <= 100; ++along) {
        const Vec3 centre = here.position + here.rotation * Vec3{0, static_cast<float>(along) / 50, 0};
        if (overlap(sphere(radius), {centre}, other, there)) return true;
      }
      return false;
    };
    const bool meets = overlap(capsule(0.5F, 2), here, other, there);
    ASSERT_EQ(meets, anySphere(meets ? 0.511F : 0.499F)) << i;
  }
}

TEST_F(RandomGeometry, ShapesThatShareAPointOverlapAndSoDoTheirBounds) {
  for (int i = 0; i < 20000; ++i) {
    const Shape a = shape();
    const Shape b = shape();
    const Pose poseA = pose();
    const Pose poseB = pose();
    const Pose between{lerp(poseA.position, poseB.position, number(0, 1))};
    const bool share = overlap(a, poseA, point, between) && overlap(b, poseB, point, between);
    const bool meets = overlap(a, poseA, b, poseB);
    ASSERT_TRUE(meets || !share) << i;
    ASSERT_TRUE(!meets || overlap(boundsOf(a, poseA), boundsOf(b, poseB))) << i;
  }
}

}  // namespace
}  // namespace troupe::detail
