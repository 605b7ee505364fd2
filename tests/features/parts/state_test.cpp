#include "games/arena/arena.hpp"
#include "support/heap.hpp"

namespace troupe::test {
namespace {

using Change = void (*)(Context&);

constexpr int busySteps = 60;

Actor gruntOf(Context& ctx) { return ctx.named("grunt"); }

/// One for each part that has state, and none of which changes anything else at once.
constexpr std::array<Change, 13> changes{
    [](Context& ctx) { ctx.part(parts::zones).watch(gruntOf(ctx)); },
    [](Context& ctx) { ctx.part(parts::tower).start(game::Tower::bell, 0.7F); },
    [](Context& ctx) { ctx.part(parts::clock).start(game::Clock::pulse, 0.3F, true); },
    [](Context& ctx) {
      ctx.part(parts::glide).start(Tweens::position, gruntOf(ctx), {6, 0, 0}, 0.9F, {Ease::sineIn, Loop::pingPong});
    },
    [](Context& ctx) { ctx.inventory().add(first, game::Inventory::arrow, 4); },
    [](Context& ctx) { ctx.part(parts::stash).add(second, "pebble"); },
    [](Context& ctx) { ctx.part(parts::spells).use(gruntOf(ctx), game::Spells::dash); },
    [](Context& ctx) { ctx.part(parts::story).start(Story::escape); },
    [](Context& ctx) { ctx.part(parts::raid).start(); },
    [](Context& ctx) { ctx.part(parts::turns).start(); },
    [](Context& ctx) { ctx.part(parts::auction).start(); },
    [](Context& ctx) { ctx.named<Nest>("nest").attack().start(); },
    [](Context& ctx) { ctx.named<Nest>("nest").alarm().start(Nest::Alarm::hatch, 0.4F, true); },
};

void playBusily(Context& ctx) {
  changes.at(ctx.rng().integer(0, changes.size() - 1))(ctx);
  ctx.part(parts::story).progress(Story::Escape::coins);
  ctx.part(parts::harm).damage(gruntOf(ctx), 1, {.causer = ctx.named("nest")});
  if (ctx.rng().chance(0.1F)) ctx.revive(gruntOf(ctx));
  if (ctx.rng().chance(0.2F)) ctx.inventory().transfer(first, second, game::Inventory::arrow, 3);
}

class PartState : public Arena {
 public:
  void startAll() {
    world.edit([](Context& ctx) {
      ctx.part(parts::zones).addSphere({3, 0, 0}, 1);
      for (const Change change : changes) change(ctx);
    });
    journal.rules = playBusily;
    calls();
  }

  /// Why the world refuses the save, which must leave it as it was.
  std::string refusalOf(const Save& save) {
    const Value before = saveOf(world).content;
    try {
      restore(world, save);
    } catch (const InputError& error) {
      EXPECT_EQ(saveOf(world).content, before);
      return error.what();
    }
    return "it was accepted";
  }

  static Value& firstOf(Value& list) { return list.asList()->front(); }

  static void rename(Value& mapping, std::string_view from, const char* to) {
    std::ranges::find(*mapping.asMap(), from, &Value::Member::key)->key = to;
  }
};

TEST_F(PartState, EachPartIsHashed) {
  for (const Change& change : changes) {
    const std::uint64_t before = world.hash();
    world.edit(change);
    EXPECT_NE(world.hash(), before) << "change " << &change - changes.data();
    EXPECT_EQ(world.hash(), world.hashFromScratch());
  }
}

TEST_F(PartState, AResetMakesThemNewAndCallsNoHook) {
  startAll();
  run();
  world.reset();
  EXPECT_THAT(calls(), IsEmpty());
  EXPECT_EQ(saveOf(world).content, saveOf(World(rules)).content);
}

TEST_F(PartState, RollingBackAtEveryStepRepeatsItsHashAndItsHooks) {
  startAll();
  Snapshot snapshot;
  for (int step = 0; step < busySteps; ++step) {
    world.snapshot(snapshot);
    const Calls expected = run();
    const std::uint64_t hash = world.hashFromScratch();
    run();
    world.restore(snapshot);
    ASSERT_EQ(run(), expected);
    ASSERT_EQ(world.hash(), hash) << "step " << step;
  }
}

TEST_F(PartState, ASaveFromEveryStepContinuesWithTheSameHashAndHooks) {
  startAll();
  for (int step = 0; step < busySteps; ++step) {
    World copy(rules);
    restore(copy, {fromJson(toJson(saveOf(world).content))});
    ASSERT_EQ(copy.hash(), world.hash()) << "step " << step;
    copy.step();
    const Calls inCopy = calls();
    ASSERT_EQ(inCopy, run());
    ASSERT_EQ(copy.hash(), world.hash()) << "step " << step;
  }
}

TEST_F(PartState, ASaveIsReadByNameAndFollowsRenames) {
  startAll();
  Save save = saveOf(world);
  Value& saved = save.content["parts"];
  rename(saved["clock"], "pulse", "beat");
  rename(saved, "story", "plot");
  std::ranges::reverse(*saved.asMap());
  World copy(rules);
  restore(copy, save);
  EXPECT_EQ(copy.hash(), world.hash());
}

TEST_F(PartState, APartThatASaveDoesNotHaveStartsFresh) {
  startAll();
  Save save = saveOf(world);
  std::erase_if(*save.content["parts"].asMap(), [](const Value::Member& part) { return part.key == "turns"; });
  restore(world, save);
  EXPECT_EQ(world.part(parts::turns).round(), 0);
  EXPECT_EQ(world.part(parts::auction).round(), 1);
}

TEST_F(PartState, AMalformedPartInASaveIsRefusedByNameAndChangesNothing) {
  startAll();
  const Save good = saveOf(world);
  run();
  const auto refusalWith = [&](const char* part, const char* json) {
    Save save = good;
    save.content["parts"][part] = fromJson(json);
    return refusalOf(save);
  };
  EXPECT_THAT(refusalWith("turns", R"({"seat": 2, "order": [0, 1]})"), HasSubstr("turns: seat is not in order"));
  EXPECT_THAT(refusalWith("tower", R"({"bell": {"remaining": -1}})"), HasSubstr("tower: bell has a negative"));
  EXPECT_THAT(refusalWith("story", R"({"escape": {"status": "won"}})"), HasSubstr("story.escape.status"));
  EXPECT_THAT(refusalWith("inventory", R"({"stacks": [{"slot": 3, "item": "coin", "count": 1}]})"),
              HasSubstr("inventory: there is no slot 3"));
  EXPECT_THAT(refusalWith("raid", "7"), HasSubstr("raid"));
  EXPECT_THAT(refusalWith("stroy", "{}"), HasSubstr(R"(did you mean "story")"));
  EXPECT_THAT(refusalWith("sparkle.client", "{}"), HasSubstr("sparkle.client"));

  Save save = good;
  save.content["actors"].asList()->at(2)["state"]["attack"]["wave"] = 5;
  EXPECT_THAT(refusalOf(save), HasSubstr("attack: wave is not one of waves"));
}

TEST_F(PartState, ASaveShowsASeatsTotalsAndTheSlots) {
  world.edit([](Context& ctx) {
    ctx.inventory().add(first, "arrow", 12);
    ctx.inventory().move(first, 1, 2);
  });
  Save save = saveOf(world);
  EXPECT_EQ(firstOf(save.content["seats"])["inventory"], Value::map({{"arrow", 12}}));
  EXPECT_EQ(save.content["parts"]["inventory"]["stacks"],
            fromJson(R"([{"owner": 0, "slot": 0, "item": "arrow", "count": 10},
                         {"owner": 0, "slot": 2, "item": "arrow", "count": 2}])"));
}

TEST_F(PartState, AHostsEditOfTheTotalsWinsIfItFits) {
  world.edit([](Context& ctx) {
    ctx.inventory().add(first, "arrow", 12);
    ctx.inventory().add(first, "pebble");
  });
  calls();
  Save save = saveOf(world);
  Value& totals = firstOf(save.content["seats"])["inventory"];
  totals = Value::map({{"arrow", 3}, {"gold", 5}});
  restore(world, save);
  EXPECT_THAT(calls(), IsEmpty());
  EXPECT_EQ(firstOf(saveOf(world).content["seats"])["inventory"], Value::map({{"arrow", 3}, {"coin", 5}}));

  totals["arrow"] = 31;
  EXPECT_THAT(refusalOf(save), HasSubstr("seat 0 has no room for 1 of its arrow"));
  totals["arrow"] = -1;
  EXPECT_THAT(refusalOf(save), HasSubstr("inventory.arrow"));
}

TEST_F(PartState, AStepASnapshotAndARestoreAllocateNothing) {
  if (!heapIsObserved()) GTEST_SKIP() << "a sanitizer has the heap";
  journal.kept = false;
  journal.glitter = [](ClientContext& ctx) { ctx.part(parts::sparkle).start(game::Sparkle::glow, 0, 1, 0); };
  startAll();
  Snapshot start;
  const auto play = [&] {
    world.snapshot(start);
    for (int step = 0; step < busySteps; ++step) world.step();
    world.restore(start);
  };
  play();  // To reach the peak.
  const std::size_t before = allocationCount();
  play();
  EXPECT_EQ(allocationCount() - before, 0);
}

}  // namespace
}  // namespace troupe::test
