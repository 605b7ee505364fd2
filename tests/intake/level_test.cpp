#include "games/stage/stage.hpp"

namespace troupe::test {
namespace {

using Levels = Stage;

TEST_F(Levels, AllActorsExistWithTheirReferencesBeforeTheFirstConstruct) {
  cues.construct = [](Context& ctx, Puppet& self) {
    EXPECT_EQ(self.owner(), ctx.named("later").id());
    EXPECT_EQ(self.position(), (Vec3{1, 2, 0}));
  };
  load({{.actorClass = "Puppet", .position = {1, 0, 0}, .owner = "later", .attach = "later"},
        {.actorClass = "Plain", .name = "later", .position = {0, 2, 0}}});
}

TEST_F(Levels, ARefusedLevelChangesNothing) {
  load({puppet("a")});
  const Value before = saveOf(world).content;
  const LevelActor good = puppet("good");
  for (const Level& level : std::vector<Level>{
           {{good, {.actorClass = "Ghost"}}},
           {{good, good}},
           {{good, puppet("a")}, {}, {{"Puppet", 1}}},
           {{good, puppet("b", {notANumber, 0, 0})}},
           {{good, puppet("b", {}, Value::map({{"cuont", 1}}))}},
           {{good, {.actorClass = "Bag", .props = Value::map({{"coins", 100}})}}},
           {{good, {.actorClass = "Puppet", .name = "b", .attach = "b"}}},
           {{good, {.actorClass = "Brick", .attach = "good"}}},
           {{good}, {{"good", "rang", "a", "shout"}}},
       }) {
    EXPECT_THROW(world.load(level), InputError);
    EXPECT_EQ(saveOf(world).content, before);
  }
}

TEST_F(Levels, WhatAHookAsksForHappensAtTheStartOfTheNextStep) {
  world.setLevelProvider([](const std::string& name) {
    return name == "cellar" ? std::make_shared<Level>(Level{{puppet("rat")}}) : nullptr;
  });
  load({puppet("hall")});
  cues.tick = [](Context& ctx, Puppet& self) {
    if (self.name() != "hall") return;
    ctx.unloadLevel();
    ctx.loadLevel("cellar");
  };
  listenTo({"construct", "tick", "endPlay"});
  run();
  EXPECT_EQ(heard(), Lines{"hall.tick"});
  run();
  EXPECT_EQ(heard(), (Lines{"rat.construct", "rat.tick", "hall.endPlay(levelUnload)"}));
}

TEST_F(Levels, OneThatAHookCannotHaveFailsTheStep) {
  world.setLevelProvider([](const std::string& name) -> std::shared_ptr<const Level> {
    if (name == "faulty") throw InputError("faulty.yaml", "it is empty");
    return name == "twin" ? std::make_shared<Level>(Level{{puppet("hall")}}) : nullptr;
  });
  for (const auto& [level, cause] :
       {std::pair{"absent", "does not have it"}, {"faulty", "it is empty"}, {"twin", "in use"}}) {
    world.reset();
    load({puppet("hall")});
    world.edit([name = level](Context& ctx) { ctx.loadLevel(name); });
    EXPECT_THAT(failureOfStep(), AllOf(HasSubstr(level), HasSubstr(cause)));
  }
}

}  // namespace
}  // namespace troupe::test
