#include "games/stage/stage.hpp"

namespace troupe::test {
namespace {

class Attachment : public Stage {
 public:
  Attachment() { load({puppet("child", {3, 0, 0}), puppet("parent", {1, 0, 0}), puppet("root")}); }

  Puppet child() const { return actor("child"); }
  Puppet parent() const { return actor("parent"); }
};

TEST_F(Attachment, AChildFollowsWithinTheStepAtAnyDepthWhateverTheSpawnOrder) {
  child().attach(parent(), {.offset = Vec3{0, 0, 1}});
  parent().attach(actor("root"), {.offset = Vec3{0, 0, 2}, .rotation = Quat::fromYaw(90)});
  cues.tick = [](Context&, Puppet& self) {
    if (self.name() == "root") self.setTransform({{10, 0, 0}, Quat::fromYaw(90), {2, 2, 2}});
  };
  run();
  EXPECT_THAT(parent().position(), isNear({14, 0, 0}));
  EXPECT_THAT(child().position(), isNear({14, 0, -2}));
  EXPECT_THAT(child().component("hand").transform().position, isNear({14, 0, -4}));
}

TEST_F(Attachment, WithoutAPlacementTheChildStaysWhereItIs) {
  parent().setRotation(Quat::fromYaw(30));
  run(command::Attach{"child", "parent"});
  EXPECT_EQ(child().parent(), parent().id());
  EXPECT_THAT(child().position(), isNear({3, 0, 0}));
  EXPECT_THAT(child().forward(), isNear({0, 0, 1}));
}

TEST_F(Attachment, TeleportingAChildChangesItsLocalTransformAndKeepsItsVelocity) {
  child().attach(parent());
  child().setVelocity({0, 0, 9});
  run(command::Teleport{"child", {1, 5, 0}});
  run(command::Teleport{"parent", {7, 0, 0}});
  EXPECT_THAT(child().position(), isNear({7, 5, 0}));
  EXPECT_EQ(child().velocity(), (Vec3{0, 0, 9}));
}

TEST_F(Attachment, AChildThatMovesItselfIsStillCarriedWhicheverTicksFirst) {
  actor("child").attach(parent(), {.offset = Vec3{0, 0, 1}});
  actor("root").attach(parent(), {.offset = Vec3{0, 0, 1}});
  cues.tick = [](Context&, Puppet& self) {
    self.setPosition(self.position() + self.forward());
    self.setRotation(self.rotation() * Quat::fromYaw(90));
  };
  run();
  // The parent is at (1, 0, 1) and faces +X. Both children are 2 m ahead of it, and have turned as much again.
  for (const Name name : {"child", "root"}) {
    EXPECT_THAT(actor(name).position(), isNear({3, 0, 1}));
    EXPECT_THAT(actor(name).forward(), isNear({0, 0, -1}));
  }
}

TEST_F(Attachment, AParentThatMovesAfterPhaseEightIsFollowedByTheEndOfTheStep) {
  child().attach(parent());
  cues.endPlay = [](Context& ctx, Puppet&, Name) { ctx.named("parent").setPosition({1, 5, 0}); };
  run(command::Destroy{"root"});
  EXPECT_THAT(child().position(), isNear({3, 5, 0}));
}

TEST_F(Attachment, AChildFollowsADynamicBodyWithoutLag) {
  load({brick("falling")});
  child().attach(actor("falling"));
  run(10);
  EXPECT_LT(child().position().y, 0);
  EXPECT_THAT(child().position() - actor("falling").position(), isNear({3, 0, 0}));
}

TEST_F(Attachment, ADetachedOrOrphanedChildStaysWhereItIs) {
  child().attach(parent());
  parent().attach(actor("root"));
  world.submit(command::Detach{"child"});
  run(command::Teleport{"root", {0, 5, 0}});
  run(command::Destroy{"root"});
  EXPECT_THAT(child().position(), isNear({3, 0, 0}));
  EXPECT_THAT(parent().position(), isNear({1, 5, 0}));
  EXPECT_FALSE(parent().parent());
}

TEST_F(Attachment, ACycleADynamicChildAndADestroyedParentAreRefused) {
  load({brick("dynamic")});
  child().attach(parent());
  Puppet root = actor("root");
  root.destroy();
  const std::uint64_t before = world.hash();
  EXPECT_FALSE(child().attach(child()));
  EXPECT_FALSE(parent().attach(child()));
  EXPECT_FALSE(actor("dynamic").attach(parent()));
  EXPECT_FALSE(child().attach(root));
  EXPECT_EQ(world.hash(), before);
  run(command::Attach{"parent", "child"});
  EXPECT_EQ(warnings(), Lines{"commandFailed: attach: the attachment would make a cycle"});
}

}  // namespace
}  // namespace troupe::test
