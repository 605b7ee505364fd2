// Which moves of a tick are swept for overlaps, and which are jumps.
#include "games/stage/stage.hpp"

namespace troupe::test {
namespace {

constexpr Vec3 beforeZone{0, 0, -10};
constexpr Vec3 beyondZone{0, 0, 10};

class Jump : public Stage {
 public:
  /// Whether anything overlaps the zone, when a tick does this and later ticks do nothing. The rider is a pawn.
  bool crosses(const std::function<void()>& action) {
    world.reset();
    load({volume("zone"), puppet("rider", beforeZone), puppet("cart", beforeZone), puppet("train", beforeZone),
          puppet("post", beyondZone), puppet("walker", beforeZone), brick("brick", beforeZone)});
    run(command::Join{Seat{0}});
    world.edit([](Context& ctx) { ctx.possess(Seat{0}, ctx.named("rider")); });
    listenTo({"onBeginOverlap"});
    heard();
    cues.tick = [&, done = false](Context&, Puppet&) mutable {
      if (!std::exchange(done, true)) action();
    };
    run(3);
    cues.tick = nullptr;
    return !heard().empty();
  }
};

TEST_F(Jump, APawnOrABodyThatIsMovedIsSweptAndAnotherVisitorIsNot) {
  EXPECT_TRUE(crosses([&] { actor("rider").setPosition(beyondZone); }));
  EXPECT_TRUE(crosses([&] { world.named("brick").setPosition(beyondZone); }));
  EXPECT_FALSE(crosses([&] { actor("walker").setPosition(beyondZone); }));
}

TEST_F(Jump, OnlyTheWaySinceTheLastTeleportIsSwept) {
  for (const char* name : {"rider", "brick"}) {
    EXPECT_FALSE(crosses([&] { world.named(Name(name)).teleport(beyondZone); }));
    EXPECT_TRUE(crosses([&] {
      world.named(Name(name)).teleport(beyondZone);
      world.named(Name(name)).setPosition(beforeZone);
    }));
  }
}

TEST_F(Jump, AnActorThatIsAttachedAtAGivenPlaceIsNotSweptThere) {
  EXPECT_FALSE(crosses([&] { actor("rider").attach(actor("post"), {.offset = Vec3{}}); }));
  EXPECT_EQ(actor("rider").position(), beyondZone);
}

TEST_F(Jump, AnActorThatATeleportCarriesIsNotSweptAtAnyDepth) {
  for (const float ownMove : {0.0F, 20.0F}) {
    EXPECT_FALSE(crosses([&] {
      actor("rider").attach(actor("cart"));
      actor("cart").attach(actor("train"));
      actor("train").teleport(beyondZone);
      actor("rider").setPosition(beforeZone + Vec3{0, 0, ownMove});
    }));
    EXPECT_EQ(actor("rider").position(), (beyondZone + Vec3{0, 0, ownMove}));
  }
}

}  // namespace
}  // namespace troupe::test
