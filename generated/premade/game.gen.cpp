// Generated from game.yaml. Edit that file, not this one.
#include <troupe/premade/game.gen.hpp>

#include <troupe/premade/player.gen.hpp>

#include "game.cpp"

const troupe::detail::RulesDefinition& troupe::premade::game::definition() {
  namespace rt = troupe::detail;
  static const rt::RulesDefinition rules{
      .name = "premade",
      .version = 1,
      .stepRate = 60,
      .gravity = {0.0F, -9.81F, 0.0F},
      .seats = 8,
      .player = rt::PlayerDefinition{
          .pawn = &troupe::premade::Player::classInfo(),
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
      .globals = {
          {
              .name = "sharedCamera",
              .type = rt::Type::actor(),
              .initial = nullptr,
              .doc = "The CameraActor that was last activated for all, which those who join get too.",
          },
      },
      .seatState = {
          {
              .name = "checkpoint",
              .type = rt::Type::structure({
                  {.name = "volume", .type = rt::Type::actor(), .initial = nullptr},
                  {.name = "order", .type = rt::Type(rt::Kind::int32), .initial = 0},
                  {
                      .name = "position",
                      .type = rt::Type(rt::Kind::vec3),
                      .initial = troupe::Value::list({0.0F, 0.0F, 0.0F}),
                  },
                  {.name = "yaw", .type = rt::Type(rt::Kind::float32), .initial = 0.0F},
              }).orNull(),
              .initial = nullptr,
              .doc = "Where the seat respawns.",
          },
          {
              .name = "prompted",
              .type = rt::Type(rt::Kind::boolean),
              .initial = false,
              .doc = "Whether the prompt on its HUD is an interactable's.",
          },
          {
              .name = "standing",
              .type = rt::Type::structure({
                  {
                      .name = "lap",
                      .type = rt::Type(rt::Kind::int32),
                      .initial = 0,
                      .doc = "It is 0 until the seat has crossed the line.",
                  },
                  {
                      .name = "checkpoints",
                      .type = rt::Type(rt::Kind::int32),
                      .initial = 0,
                      .doc = "How many it has passed in all.",
                  },
                  {
                      .name = "steps",
                      .type = rt::Type(rt::Kind::int64),
                      .initial = 0,
                      .doc = "For how long it has raced.",
                  },
                  {
                      .name = "place",
                      .type = rt::Type(rt::Kind::int32),
                      .initial = 0,
                      .doc = "From 1, as it is now or as it finished.",
                  },
                  {.name = "finished", .type = rt::Type(rt::Kind::boolean), .initial = false},
              }),
              .initial = troupe::Value::map({
                  {"lap", 0},
                  {"checkpoints", 0},
                  {"steps", 0},
                  {"place", 0},
                  {"finished", false},
              }),
              .doc = "How far the seat is in the level's Race.",
          },
      },
      .systems = {
          {.name = "offerInteractions", .phase = troupe::Phase::tick, .authority = game::offerInteractions},
          {
              .name = "applyPhysicsVolumes",
              .phase = troupe::Phase::movement,
              .before = true,
              .authority = game::applyPhysicsVolumes,
          },
          {.name = "offerPickups", .phase = troupe::Phase::overlaps, .authority = game::offerPickups},
          {.name = "enforceKillHeight", .phase = troupe::Phase::lifeSpans, .authority = game::enforceKillHeight},
      },
      .hooks = {
          .placePawn = placePawn,
          .onJoin = onJoin,
          .onDeath = onDeath,
          .onUnloadLevel = onUnloadLevel,
          .playBot = playBot,
      },
  };
  return rules;
}
