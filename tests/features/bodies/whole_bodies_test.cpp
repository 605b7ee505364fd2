// Bodies of several shapes and actors, and bodies with the colliders of assets.
#include "games/yard/yard.hpp"

namespace troupe::test {
namespace {

using WholeBodies = Yard;

LevelActor attachedTo(const char* parent, LevelActor child) {
  child.attach = {parent};
  return child;
}

TEST_F(WholeBodies, MassIsSpreadOverTheShapesByTheirVolumes) {
  load({flatGround(), placed("Table", "table", {0, 1.2F, 0})});
  run(200);
  EXPECT_THAT(at("table"), isNear({0, 1, 0}, 0.005F));
  EXPECT_EQ(actor("table").mass(), 30);
  EXPECT_THAT(actor("table").centreOfMass() - at("table"), isNear({0, -0.5F * 0.1F / 0.3F, 0}, 0.001F));
  EXPECT_EQ(events("hit").size(), 2U) << "one for the table and one for the ground";
}

TEST_F(WholeBodies, ABodyTurnsAboutItsCentreOfMass) {
  load({placed("Plank", "plank", {}, Value::map({{"centre", Vec3{2, 0, 0}}}))});
  actor("plank").setAngularVelocity({0, math::pi, 0});
  EXPECT_THAT(actor("plank").velocityAt({}), isNear({0, 0, 2 * math::pi}));
  run(60);
  EXPECT_THAT(at("plank") * Vec3({1, 0, 1}), isNear({4, 0, 0}, 0.001F));
}

TEST_F(WholeBodies, AChildActorIsAPartUntilItIsDetachedOrDestroyed) {
  for (const bool destroys : {false, true}) {
    world.reset();
    load({flatGround(), placed("Crate", "crate", {0, 1.5F, 0}), attachedTo("crate", placed("Ghost", "joint")),
          attachedTo("joint", block("foot", {0, -1, 0}, {0.5F, 0.5F, 0.5F}))});
    run(200);
    EXPECT_THAT(at("crate"), isNear({0, 1.5F, 0}, 0.005F));
    EXPECT_THAT(actor("foot").centreOfMass(), isNear({0, 1, 0}, 0.005F));
    EXPECT_EQ(actor("foot").mass(), 10);

    if (destroys) actor("foot").destroy();
    if (!destroys) actor("joint").detach();
    run(100);
    EXPECT_THAT(at("crate"), isNear({0, destroys ? 0.5F : 1.5F, 0}, 0.01F));
    EXPECT_THAT(actor("crate").centreOfMass(), isNear(at("crate")));
  }
}

TEST_F(WholeBodies, APushOnAPartMovesTheWhole) {
  load({placed("Crate", "crate"), attachedTo("crate", block("wing", {2, 0, 0}, {0.5F, 0.5F, 0.5F})),
        placed("Ball", "ball", {2, 0, -2})});
  actor("ball").setVelocity({0, 0, 11});
  run(20);
  // Together they keep the ball's momentum, and the crate has begun to turn.
  EXPECT_NEAR(actor("ball").velocity().z + 10 * actor("crate").velocity().z, 11, 0.01);
  EXPECT_LT(actor("crate").angularVelocity().y, -0.3);
  EXPECT_THAT(events("hit"), testing::Contains(HasSubstr("wing ball")));

  const Vec3 before = actor("crate").velocity();
  actor("wing").applyImpulse({10, 0, 0});
  EXPECT_THAT(actor("crate").velocity() - before, isNear({1, 0, 0}));
}

TEST_F(WholeBodies, AMeshIsDynamicAsTheHullOfItsCollider) {
  const std::vector<Vec3> corners{{-1, 0, -1}, {1, 0, -1}, {1, 0, 1}, {-1, 0, 1}, {0, 2, 0}};
  const std::vector<Asset> assets{
      {.id = "hull", .collider = Collider{.kind = Collider::Kind::convexHull, .vertices = corners}},
      {.id = "tent",
       .collider = Collider{.kind = Collider::Kind::mesh, .vertices = corners, .triangles = {{0, 1, 4}, {2, 3, 4}}}}};
  load({flatGround(), placed("PhysicsProp", "hull", {0, 1, 0}, Value::map({{"asset", "hull"}})),
        placed("PhysicsProp", "tent", {5, 1, 0}, Value::map({{"asset", "tent"}})),
        placed("PhysicsProp", "cube", {9, 1, 0}),
        placed("TriggerBox", "plate", {9, 0, 0}, Value::map({{"halfExtents", Vec3{1, 0.05F, 1}}}))},
       assets);
  run(200);
  // A pyramid's centre is at a quarter of its height.
  EXPECT_THAT(actor("hull").centreOfMass(), isNear({0, 0.5F, 0}, 0.005F));
  EXPECT_THAT(actor("tent").centreOfMass(), isNear({5, 0.5F, 0}, 0.005F));
  EXPECT_THAT(at("cube"), isNear({9, 0.5F, 0}, 0.005F));
  EXPECT_THAT(events("beginOverlap"), ElementsAre(HasSubstr("plate cube")));
}

TEST_F(WholeBodies, APlatformCarriesItsLoadFromItsFirstMoveAndRoundAndRound) {
  const Value path = Value::map({{"points", Value::list({Vec3{0, 1000, 0}})}, {"speed", 40}, {"spin", 60}});
  load({placed("Platform", "lift", {0, -0.1F, 0}, path), placed("Crate", "crate", {2, 0.5F, 0})});
  run(1200);
  EXPECT_NEAR(at("crate").y - at("lift").y, 0.6, 0.01);
  EXPECT_NEAR(length(at("crate") * Vec3{1, 0, 1}), 2, 0.05);
}

TEST_F(WholeBodies, AKinematicMeshCarriesWhatLiesOnIt) {
  load({placed("Barge", "barge", {}, Value::map({{"asset", "deck"}})), placed("Crate", "crate", {1, 0.5F, 0})},
       std::vector{terrain("deck", 8, [](int /*x*/, int /*z*/) { return 0.0F; })});
  run(100);
  for (int step = 0; step < 180; ++step) {
    actor("barge").setPosition(at("barge") + Vec3{0.2F, 0.2F, 0} / 60);
    actor("barge").setRotation(Quat::fromYaw(0.5F) * actor("barge").rotation());
    run();
  }
  EXPECT_THAT(at("crate"), isNear({0.6F, 1.1F, -1}, 0.1F));
}

}  // namespace
}  // namespace troupe::test
