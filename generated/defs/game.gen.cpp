// Generated from game.yaml. Edit that file, not this one.
#include "game.gen.hpp"

#include <troupe/world/part_hooks.hpp>

#include "hero.gen.hpp"

#include "game.cpp"

const troupe::detail::RulesDefinition& game::definition() {
  namespace rt = troupe::detail;
  static const rt::RulesDefinition rules{
      .name = "third_person",
      .version = 1,
      .level = TROUPE_DEFINITIONS "/../levels/third_person/level.yaml",
      .stepRate = 60,
      .gravity = {0.0F, -9.81F, 0.0F},
      .seats = 4,
      .player = rt::PlayerDefinition{
          .pawn = &::Hero::classInfo(),
          .options = {{"spawn", "playerStart"}, {"startTag", ""}},
      },
      .controls = troupe::Value::list({
          troupe::Value::map({
              {"name", "move"},
              {"does", "plane"},
              {"keys", troupe::Value::list({
                  troupe::Value::list({"A", "ArrowLeft"}),
                  troupe::Value::list({"D", "ArrowRight"}),
                  troupe::Value::list({"S", "ArrowDown"}),
                  troupe::Value::list({"W", "ArrowUp"}),
              })},
          }),
          troupe::Value::map({
              {"name", "sprint"},
              {"does", "hold"},
              {"keys", troupe::Value::list({troupe::Value::list({"Shift", "PadLeftStick", "Touch"})})},
          }),
          troupe::Value::map({
              {"name", "jump"},
              {"does", "hold"},
              {"keys", troupe::Value::list({troupe::Value::list({"Space", "PadA", "Touch"})})},
          }),
          troupe::Value::map({
              {"name", "interact"},
              {"does", "hold"},
              {"keys", troupe::Value::list({troupe::Value::list({"E", "PadX", "Touch"})})},
          }),
          troupe::Value::map({
              {"name", "fire"},
              {"does", "hold"},
              {"keys", troupe::Value::list({troupe::Value::list({"F", "MouseLeft", "PadRightTrigger", "Touch"})})},
          }),
      }),
      .parts = {
          {
              .name = "story",
              .type = rt::RulesOf<troupe::Quests>::type(
                  troupe::Quests::Settings{
                      .quests = {
                          {
                              .name = "escape",
                              .objectives = {{.name = "findKey", .target = 1}, {.name = "leave", .target = 1}},
                          },
                      },
                      .onStart = rt::partHook<troupe::Context>("story.onStart", storyOnStart),
                      .onObjective = rt::partHook<troupe::Context>("story.onObjective", storyOnObjective),
                      .onComplete = rt::partHook<troupe::Context>("story.onComplete", storyOnComplete),
                  },
                  troupe::Value::map({
                      {"type", "quests"},
                      {"quests", troupe::Value::map({
                          {"escape", troupe::Value::map({
                              {"objectives", troupe::Value::map({
                                  {"findKey", troupe::Value::map({{"target", 1}})},
                                  {"leave", troupe::Value::map({{"target", 1}})},
                              })},
                          })},
                      })},
                  })),
          },
          {
              .name = "inventory",
              .type = rt::RulesOf<troupe::Inventory>::type(
                  troupe::Inventory::Settings{
                      .owners = 4,
                      .slots = 32,
                      .items = {{.name = "key", .stack = 2147483647}},
                      .onChange = rt::partHook<troupe::Context>("inventory.onChange", inventoryOnChange),
                  },
                  troupe::Value::map({
                      {"type", "inventory"},
                      {"owners", 4},
                      {"slots", 32},
                      {"items", troupe::Value::map({{"key", troupe::Value::map({{"stack", 2147483647}})}})},
                  })),
          },
      },
      .hooks = {
          .onJoin = onJoin,
          .onLeave = onLeave,
      },
  };
  return rules;
}
