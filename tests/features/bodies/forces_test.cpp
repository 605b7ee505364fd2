// What hooks can do to a dynamic body.
#include "games/yard/yard.hpp"

namespace troupe::test {
namespace {

using Forces = Yard;

constexpr float dt = 1.0F / 60;

TEST_F(Forces, TheyAddUpAndActInTheBodiesPhaseWhateverIsCalledBetween) {
  load({placed("Crate", "early"), placed("Crate", "late", {5, 0, 0})});
  actor("early").applyForce({300, 0, 0});
  actor("early").applyForce({300, 0, 0});
  EXPECT_EQ(actor("early").velocity(), Vec3{});
  for (const Name name : {Name("early"), Name("late")}) actor(name).setVelocity({1, 0, 0});
  actor("late").applyForce({600, 0, 0});
  run(2);
  EXPECT_NEAR(actor("early").velocity().x, 1 + 600 * dt / 10, 1e-5);
  EXPECT_EQ(actor("early").velocity(), actor("late").velocity());
}

TEST_F(Forces, ATorqueOrAnOffCentrePushTurnsABodyByItsInertia) {
  load({placed("Ball", "a"), placed("Ball", "b", {5, 0, 0}), placed("Ball", "c", {10, 0, 0})});
  constexpr float inertia = 0.4F * 0.5F * 0.5F;
  actor("a").applyTorque({0, 6, 0});
  actor("b").applyForce({0, 0, -12}, Vec3{5.5F, 0, 0});
  actor("c").applyAngularImpulse({0, 6 * dt, 0});
  run(2);
  for (const Name name : {Name("a"), Name("b"), Name("c")})
    EXPECT_THAT(actor(name).angularVelocity(), isNear({0, 6 * dt / inertia, 0}, 1e-3F));
}

TEST_F(Forces, ALockedAxisTakesNone) {
  load({placed("Plank", "plank", {}, Value::map({{"lockPosition", "xyz"}, {"lockRotation", "xy"}}))});
  actor("plank").applyImpulse({100, 100, 100}, Vec3{1, 0, 1});
  run(30);
  EXPECT_EQ(at("plank"), Vec3{});
  EXPECT_THAT(actor("plank").angularVelocity(), isNear({0, 0, 100 / (60 * (4 * 4 + 0.1F * 0.1F) / 3)}, 1e-3F));
}

TEST_F(Forces, OnlyADynamicBodyTakesThem) {
  load({flatGround(), placed("Walker", "walker")});
  EXPECT_THAT([&] { actor("walker").applyTorque({}); }, ThrowsMessage<Error>(HasSubstr("Walker is no dynamic body")));
  EXPECT_THAT([&] { actor("walker").setKinematic(true); }, ThrowsMessage<Error>(HasSubstr("body: dynamic")));
  EXPECT_EQ(actor("walker").mass(), 80);
}

TEST_F(Forces, ABodyThatIsMadeKinematicIsCarriedPushesAndIsLetGoWithItsSpeed) {
  load({flatGround(), placed("Walker", "hero"), placed("Crate", "crate", {3, 0.5F, 0}),
        placed("Crate", "tall", {0.8F, 0.5F, 4})});
  run(100);
  EXPECT_FALSE(actor("crate").attach(actor("hero")));
  actor("crate").setKinematic(true);
  ASSERT_TRUE(actor("crate").attach(actor("hero"), {.offset = Vec3{0.5F, 0.7F, 0.5F}}));
  actor("crate").applyImpulse({0, 1000, 0});
  actor("hero").steer({0, 0, 1});
  run(120);
  EXPECT_THAT(actor("hero").velocity(), isNear({0, 0, 3.2F}));
  EXPECT_THAT(at("crate"), isNear(at("hero") + Vec3{0.5F, 0.7F, 0.5F}));
  EXPECT_GT(at("tall").z, at("crate").z + 0.8F);

  actor("crate").setKinematic(false);
  EXPECT_FALSE(actor("crate").parent());
  EXPECT_THAT(actor("crate").velocity(), isNear({0, 0, 3.2F}, 0.01F));
  actor("hero").teleport({-9, 0, 0});
  run(120);
  EXPECT_NEAR(at("crate").y, 0.5, 0.01);
}

TEST_F(Forces, CargoThatIsLetGoOfADynamicBodyHasItsVelocity) {
  load({placed("Crate", "truck"), placed("Crate", "cargo", {0, 2, 0})});
  actor("cargo").setKinematic(true);
  actor("cargo").attach(actor("truck"));
  actor("truck").setVelocity({5, 0, 0});
  run(10);
  actor("cargo").setKinematic(false);
  EXPECT_THAT(actor("cargo").velocity(), isNear({5, -gravity * 10 * dt, 0}));
}

}  // namespace
}  // namespace troupe::test
