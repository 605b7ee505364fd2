// What the command line cannot show of the premade classes, and the API that they are built on.
#include <troupe/premade/physics_volume.gen.hpp>

#include "games/parlour/parlour.hpp"
#include "lever.gen.hpp"
#include "support/heap.hpp"

namespace troupe::test {
namespace {

using testing::Contains;

/// The parlour has 30 steps a second, and a gravity of 5 m/s².
class Premade : public Parlour {
 public:
  void place(const char* actorClass, const char* name, Vec3 at = {}, Value props = Value::map({})) {
    world.load({.actors = {{.actorClass = actorClass, .name = name, .position = at, .props = std::move(props)}}});
  }

  /// What the next frame has of one kind for an actor.
  template <class Kind>
  std::vector<Kind> shown(Name name) {
    std::vector<Kind> found;
    for (const FrameActor& actor : reader.read().actors) {
      for (const Look& look : actor.looks) {
        if (const Kind* what = std::get_if<Kind>(&look.what); what != nullptr && actor.name == name)
          found.push_back(*what);
      }
    }
    return found;
  }

  SeatView viewOf(Seat seat) { return reader.read().seats.at(static_cast<std::size_t>(seat.index)); }

  template <class Range>
  static Calls labelsOf(Range actors) {
    Calls labels;
    for (const Actor actor : actors) labels.push_back(actor.label());
    return labels;
  }

  FrameReader reader{world};
};

TEST_F(Premade, LightsAreInTheFrameWhileTheyAreEnabled) {
  using enum LightLook::Kind;
  for (const auto& [name, kind] :
       {std::pair{"PointLight", point}, {"SpotLight", spot}, {"DirectionalLight", directional}}) {
    place(name, name, {}, Value::map({{"color", "#ff0000"}, {"intensity", 3}}));
    const LightLook light = shown<LightLook>(name).at(0);
    EXPECT_EQ(std::tuple(light.kind, light.color, light.intensity), std::tuple(kind, Color{1, 0, 0, 1}, 3.0F));
    run({command::Signal{name, "disable"}});
    EXPECT_THAT(shown<LightLook>(name), IsEmpty());
    run({command::Signal{name, "enable"}});
    EXPECT_THAT(shown<LightLook>(name), ElementsAre(light));
  }
}

TEST_F(Premade, ASpotLightHasItsRangeAndCones) {
  place("SpotLight", "spot", {}, Value::map({{"range", 7}, {"innerDegrees", 10}, {"outerDegrees", 20}}));
  EXPECT_THAT(shown<LightLook>("spot"), ElementsAre(LightLook{LightLook::Kind::spot, {1, 1, 1, 1}, 1, 7, 10, 20}));
}

TEST_F(Premade, ASoundPlaysBetweenItsSignalsAndUntilItIsDestroyed) {
  place("AmbientSound", "s", {}, Value::map({{"asset", "wind"}, {"volume", 0.5F}, {"range", 9}, {"autoPlay", false}}));
  EXPECT_THAT(shown<SoundLook>("s"), IsEmpty());
  run({command::Signal{"s", "play"}});
  EXPECT_THAT(shown<SoundLook>("s"), ElementsAre(SoundLook{"wind", 0.5F, 9, true}));
  run({command::Signal{"s", "stop"}});
  EXPECT_THAT(shown<SoundLook>("s"), IsEmpty());
  run({command::Signal{"s", "play"}, command::Destroy{"s"}});
  EXPECT_THAT(shown<SoundLook>("s"), IsEmpty());
}

TEST_F(Premade, ASoundIsStillPlayingAfterARestore) {
  place("AmbientSound", "s");
  Snapshot snapshot;
  world.snapshot(snapshot);
  const auto save = saveOf(world);
  run({command::Signal{"s", "stop"}});
  world.restore(snapshot);
  EXPECT_EQ(shown<SoundLook>("s").size(), 1);
  run({command::Signal{"s", "stop"}});
  restore(world, save);
  EXPECT_EQ(shown<SoundLook>("s").size(), 1);
}

TEST_F(Premade, ASoundThatDoesNotLoopIsACueAtEachFurtherPlay) {
  place("AmbientSound", "s", {1, 2, 3}, Value::map({{"asset", "gong"}, {"loop", false}}));
  run({command::Signal{"s", "play"}});
  const Cue cue = reader.read().cues.at(0);
  EXPECT_EQ(std::pair(cue.name, cue.position), std::pair(Name("gong"), Vec3{1, 2, 3}));
}

TEST_F(Premade, APickupIsHiddenUntilItRespawns) {
  place("Pickup", "kit", {}, Value::map({{"give", Value::map({{"heal", 5}})}, {"respawnSeconds", 0.1F}}));
  run({command::Join{first}, command::Damage{"player0", 5}});
  for (int step = 0; step < 3; ++step, run()) EXPECT_THAT(shown<MeshLook>("kit"), IsEmpty());
  EXPECT_EQ(shown<MeshLook>("kit").size(), 1);
}

TEST_F(Premade, ALockedDoorSaysSoToTheSeatThatTriedIt) {
  place("Door", "door", {0, 1.2F, 1}, Value::map({{"lockedBy", "key"}}));
  run({command::Join{first}, command::Join{second}, command::Press{second, "interact"}});
  EXPECT_EQ(viewOf(first).message, "");
  EXPECT_EQ(viewOf(second).message, "It is locked.");
}

TEST_F(Premade, ACameraCanBeForOneSeatUntilItIsDeactivated) {
  place("CameraActor", "camera", {1, 2, 3}, Value::map({{"fovDegrees", 40}}));
  run({command::Join{first}, command::Join{second}});
  runWith([](Context& ctx) { ctx.setCamera(second, ctx.named("camera")); });
  const CameraView view = viewOf(second).camera.value();
  EXPECT_EQ(std::pair(view.transform.position, view.fovDegrees), std::pair(Vec3{1, 2, 3}, 40.0F));
  EXPECT_FALSE(world.camera(first));
  run({command::Signal{"camera", "deactivate"}});
  EXPECT_FALSE(world.camera(second));
}

TEST_F(Premade, AnyClassCanBeInteractableWithSettingsFromItsState) {
  place("Lever", "lever", {0, 1, 2.5F});
  run({command::Join{first}, command::Press{first, "interact"}});
  EXPECT_EQ(viewOf(first).prompt, "Pull");
  run({command::Press{first, "dash"}});
  EXPECT_EQ(viewOf(first).prompt, "Pull again");
  EXPECT_EQ(world.named<Lever>("lever").pulledBy(), world.pawn(first).id());
  run({command::Press{first, "dash"}});
  EXPECT_EQ(viewOf(first).prompt, "");
  EXPECT_THAT(labelsOf(world.interactablesAt({0, 1, 2})), IsEmpty());
}

TEST_F(Premade, AGamesOwnPromptStaysWhileNothingIsInReach) {
  run({command::Join{first}});
  runWith([](Context& ctx) { ctx.hud(first).setPrompt("Wait"); });
  run();
  EXPECT_EQ(viewOf(first).prompt, "Wait");
}

TEST_F(Premade, MotionModifiersAddUpAndLastForOneStep) {
  for (const char* mover : {"Stone", "Hero"}) {
    place(mover, mover, {0, mover == std::string_view("Stone") ? 50.0F : 90.0F, 0});
    runWith([&](Context& ctx) {
      ctx.named(mover).modifyMotion({.gravityScale = 2, .buoyancy = 0.25F});
      ctx.named(mover).modifyMotion({.gravityScale = 3, .buoyancy = 0.25F});
    });
    EXPECT_NEAR(world.named(mover).velocity().y, -5.0 * 2 * 3 * 0.5 / 30, 1e-5);
    run();
    EXPECT_NEAR(world.named(mover).velocity().y, -5.0 * (3 + 1) / 30, 1e-5);
    runWith([&](Context& ctx) {
      for (const float most : {0.2F, 0.1F, 0.3F}) ctx.named(mover).modifyMotion({.maxFallSpeed = most});
    });
    EXPECT_NEAR(world.named(mover).velocity().y, -0.1, 1e-5);
  }
}

TEST_F(Premade, OnlyMoversTakeModifiers) {
  for (const char* name : {"Projectile", "Lamp", "Stone", "Hero"}) place(name, name);
  EXPECT_EQ(labelsOf(world.movers()), (Calls{"Projectile", "Stone", "Hero"}));
  EXPECT_THAT([&] { runWith([](Context& ctx) { ctx.named("Lamp").modifyMotion({}); }); },
              testing::ThrowsMessage<StepError>(HasSubstr("Lamp is no dynamic body, character or projectile")));
}

TEST_F(Premade, ASystemBeforeAPhaseRunsBetweenItAndTheOneBefore) {
  place("Stone", "stone", {0, 50, 0});
  place("Projectile", "shot", {9, 50, 0});
  std::pair<Vec3, Vec3> seen;
  parlourLog.nudge = [&](Context& ctx) { seen = {ctx.named("shot").velocity(), ctx.named("stone").velocity()}; };
  run();
  EXPECT_EQ(seen, std::pair(Vec3{0, 0, 20}, Vec3{}));
}

TEST_F(Premade, VolumesAtAPointComeInSpawnOrderAsTheyAreNow) {
  place("TriggerSphere", "ball");
  place("PhysicsVolume", "box");
  place("TriggerBox", "off", {}, Value::map({{"enabled", false}}));
  run();
  EXPECT_EQ(labelsOf(world.volumesAt({0, -1, 0})), (Calls{"ball", "box"}));
  EXPECT_EQ(labelsOf(world.volumesAt({0.9F, 0.9F, 0})), Calls{"box"});
  EXPECT_EQ(labelsOf(world.volumesAt<premade::PhysicsVolume>({})), Calls{"box"});
  world.edit([](Context& ctx) {
    ctx.named("box").teleport({9, 0, 0});
    ctx.named("ball").destroy();
    EXPECT_THAT(labelsOf(ctx.volumesAt({})), IsEmpty());
    EXPECT_EQ(labelsOf(ctx.volumesAt({9, 0, 0})), Calls{"box"});
  });
}

TEST_F(Premade, TheGameHearsOfAnUnloadWhileTheLevelIsStillThere) {
  run({command::UnloadLevel{}});
  EXPECT_THAT(calls(), Contains("onUnloadLevel with a floor"));
}

TEST_F(Premade, StepsWithPickupsDoorsAndPromptsAllocateNothing) {
  if (!heapIsObserved()) GTEST_SKIP() << "a sanitizer has replaced the allocator";
  place("LevelSettings", "settings", {}, Value::map({{"killHeight", -5}}));
  place("Door", "door", {0, 1.2F, 1}, Value::map({{"seconds", 0.2F}, {"prompt", "Open this rather heavy door"}}));
  place("Pickup", "kit", {},
        Value::map({{"give", Value::map({{"heal", 5}, {"item", "coin"}})}, {"respawnSeconds", 0.5F}}));
  place("DamageVolume", "lava");
  place("PhysicsVolume", "moon");
  place("CheckpointVolume", "checkpoint");
  run({command::Join{first}});
  const auto allocationsInTwoSeconds = [&] {
    std::size_t count = 0;
    for (int step = 0; step < 60; ++step) {
      if (step % 10 == 0) world.submit(command::Press{first, "interact"});
      parlourLog.calls.clear();
      const std::size_t before = allocationCount();
      world.step();
      count += allocationCount() - before;
    }
    return count;
  };
  allocationsInTwoSeconds();
  EXPECT_EQ(allocationsInTwoSeconds(), 0);
  EXPECT_EQ(world.inventory().count(first, "coin"), 9);
  EXPECT_EQ(viewOf(first).prompt, "Open this rather heavy door");
}

}  // namespace
}  // namespace troupe::test
