// A projectile and one surface.
#include "games/yard/pieces.hpp"
#include "games/yard/projectile.hpp"
#include "gauge.gen.hpp"

namespace troupe::test {
namespace {

/// A platform whose top is at y = 0.
LevelActor liftTo(Vec3 to, float speed, Vec3 at = {}) {
  return placed("Platform", "", at - Vec3{0, 0.1F, 0}, Value::map({{"points", Value::list({to})}, {"speed", speed}}));
}

TEST_F(Projectile, BouncesOnceOffAMovingSurfaceAndRelativeToIt) {
  for (std::uint64_t seed = 0; seed < 90; ++seed) {
    SCOPED_TRACE(seed);
    Rng rng(seed);
    const float rise = rng.uniform(-3.0F, 12.0F);
    const Bouncer shot{{0, rng.uniform(1.0F, 2.0F), 0}, rng.inBox({-1, -40, -1}, {1, -8, 1}), rng.uniform(0.0F, 1.0F)};
    world.reset();
    const auto hitsBefore = hits();
    if (seed % 3 == 0) {
      LevelActor body = placed("Puck", "", {0, -0.1F, 0});
      body.scale = {20, 1, 20};
      body.velocity = {0, rise, 0};
      load({body});
    } else if (seed % 3 == 1) {
      load({liftTo({0, rise * 9, 0}, std::abs(rise))});
    } else {
      for (const Vec3 at : {Vec3{-3, 0, -3}, Vec3{-3, 0, 3}, Vec3{3, 0, -3}, Vec3{3, 0, 3}})
        load({liftTo({0, rise * 9, 0}, std::abs(rise), at)});
    }
    run();
    load({shot});
    run(40);
    EXPECT_EQ(hits() - hitsBefore, 1);
    const float after = rise + (rise - shot.velocity.y) * shot.bounciness;
    EXPECT_THAT(velocity(), isNear({shot.velocity.x, after, shot.velocity.z}, 0.01F));
  }
}

TEST_F(Projectile, IsStruckByABladeAtTheSpeedOfThePlaceThatItTouches) {
  load({placed("Platform", "", {}, Value::map({{"spin", 90}})), Bouncer{{3.3F, 0, 0}, {}}});
  run(60);
  EXPECT_EQ(hits(), 1);
  // The side is 3 m from the axis, and so the shot touches it this far from its middle.
  const float arm = std::sqrt(3.3F * 3.3F - 3.1F * 3.1F);
  EXPECT_NEAR(length(velocity()), 2 * arm * math::radians(90), 0.25);
}

TEST_F(Projectile, BouncesAndSlidesOnPiecesAsOnOneSurface) {
  Rng rng(1);
  for (int round = 0; round < 24; ++round) {
    const Surface surface =
        incline(rng.inBox({-9, -9, -9}, {9, 9, 9}), rng.uniform(0.0F, 50.0F), rng.uniform(0.0F, 360.0F));
    const bool skims = round % 3 == 0;
    const Bouncer shot{surface.centre + surface.normal() * (skims ? 0.1F : 0.4F),
                       surface.rotation * (rng.inBox({-3, -3, -3}, {3, 0, 3}) * Vec3{1, skims ? 0.0F : 1.0F, 1}),
                       rng.uniform(0.0F, 0.5F), skims ? 0.0F : 1.0F};
    const auto endOver = [&](Pieces pieces) {
      world.reset();
      world.load(surface.in(pieces));
      load({shot});
      const auto hitsBefore = hits();
      run(60);
      return std::pair(at("shot"), hits() - hitsBefore);
    };
    const auto [end, count] = endOver(Pieces::one);
    for (const Pieces pieces : {Pieces::boxes, Pieces::triangles, Pieces::meshBoxes})
      EXPECT_THAT(endOver(pieces), testing::Pair(isNear(end, 0.01F), count))
          << round << ' ' << static_cast<int>(pieces);
  }
}

TEST_F(Projectile, ThatNoLongerBouncesSlidesToRestAsFrictionSaysWithNoMoreHits) {
  load({flatGround(), Bouncer{{0, 0.1F, 0}, {0, 0, 7}, 0.4F, 1}});
  run(180);
  EXPECT_THAT(at("shot"), isNear({0, 0.1F, 7 * 7 / (2 * 0.5F * gravity)}, 0.15F));
  EXPECT_EQ(velocity(), Vec3{});
  EXPECT_EQ(hits(), 1);

  actor("ground").destroy();
  run(60);
  EXPECT_NEAR(at("shot").y, 0.1F - gravity / 2, 0.01);
}

TEST_F(Projectile, StaysOnASlopeOnlyIfFrictionHoldsIt) {
  for (const float degrees : {25.0F, 28.0F}) {  // The tangent of 26.6 degrees is 0.5.
    world.reset();
    load({ramp(degrees), Bouncer{{0, 0.13F, 3}, {}, 0, 1}});
    run(120);
    const Vec3 before = at("shot");
    run(60);
    EXPECT_EQ(distance(at("shot"), before) < 1e-4F, degrees < 26.6F) << degrees;
  }
}

TEST_F(Projectile, ComesToRideOnAPlatform) {
  for (const float rise : {-1.0F, 0.0F, 1.0F}) {
    world.reset();
    const Vec3 drift{1, rise, 0};
    load({liftTo(drift * 20, length(drift)), Bouncer{{0, 0.5F, 0}, {}, 0.3F, 1}});
    run(120);
    const auto hitsBefore = hits();
    const Vec3 before = at("shot");
    run(60);
    EXPECT_THAT(at("shot") - before, isNear(drift, 0.01F));
    EXPECT_THAT(velocity(), isNear(drift, 0.01F));
    EXPECT_EQ(hits(), hitsBefore);
  }
}

TEST_F(Projectile, WhoseRootDoesNotBlockHitsAsOneKilogram) {
  load({placed("Gauge", "gauge", {0, 0, 2}), Bouncer{{}, {0, 0, 10}, 0.5F}});
  run(30);
  EXPECT_FLOAT_EQ(world.find<Gauge>(actor("gauge").id()).impulse(), 10 * 1.5F);
}

}  // namespace
}  // namespace troupe::test
