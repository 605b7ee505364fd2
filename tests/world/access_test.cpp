#include <troupe/premade/player.gen.hpp>
#include <troupe/premade/spawner.gen.hpp>

#include "games/stage/stage.hpp"

namespace troupe::test {
namespace {

constexpr const char* onlyInAHook = "only in a hook or in World::edit";

World hostsWorld() {
  World world(makeGame());
  world.load({{puppet("a"),
               puppet("b"),
               brick("brick"),
               {.actorClass = "Player", .name = "walker"},
               {.actorClass = "Spawner", .name = "spawner", .props = Value::map({{"actorClass", "Plain"}})}}});
  world.step();
  return world;
}

TEST(Access, NoHandleChangesAWorldOutsideAHook) {
  const World world = hostsWorld();
  auto a = world.named<Puppet>("a");
  Actor body = world.named("brick");
  Actor walker = world.named("walker");
  const std::uint64_t before = world.hash();
  for (const auto& change : std::initializer_list<std::function<void()>>{
           [&] { a.setCount(1); }, [&] { a.setPosition({1, 0, 0}); }, [&] { a.teleport({1, 0, 0}); },
           [&] { a.addTag("x"); }, [&] { a.attach(world.named("b")); }, [&] { a.detach(); }, [&] { a.setHealth(1); },
           [&] { a.setInvulnerable(1); }, [&] { a.setLifeSpan(1); }, [&] { a.destroy(); },
           [&] { a.startTimer("first", 1); }, [&] { a.repeatTimer("first", 1); }, [&] { a.stopTimer("first"); },
           [&] { a.emit("rang"); }, [&] { body.applyImpulse({1, 0, 0}); }, [&] { body.modifyMotion({.drag = 1}); },
           [&] { walker.steer({1, 0, 0}); }, [&] { walker.jump(); }}) {
    EXPECT_THAT(thrownBy(change), HasSubstr(onlyInAHook));
  }
  EXPECT_THAT(thrownBy([&] { world.named<premade::Spawner>("spawner").run().reset(); }), HasSubstr("only hooks"));
  EXPECT_EQ(world.hashFromScratch(), before);
}

TEST(Access, AHandleChangesItInAnEditAndNoLongerAfterwards) {
  World world = hostsWorld();
  auto a = world.named<Puppet>("a");
  world.edit([&](Context&) { a.setCount(1); });
  EXPECT_EQ(a.count(), 1);
  EXPECT_THROW(world.edit([](Context&) { throw Error("oops"); }), StepError);
  EXPECT_THAT(thrownBy([&] { a.setCount(2); }), HasSubstr(onlyInAHook));
}

TEST(Access, AnObserverOfPhasesIsNoHook) {
  World world = hostsWorld();
  world.onPhase([&](Phase) { world.named("a").destroy(); });
  EXPECT_THAT(thrownBy([&] { world.step(); }), HasSubstr(onlyInAHook));
}

TEST(Access, NoHandleChangesAClientWorld) {
  const World authority = hostsWorld();
  World client(makeGame(), Role::client);
  applyFrame(client, encodeFrame(FrameReader(authority).read(), Seat{0}));
  EXPECT_THAT(thrownBy([&] { client.named("a").setPosition({1, 0, 0}); }), HasSubstr(onlyInAHook));
}

}  // namespace
}  // namespace troupe::test
