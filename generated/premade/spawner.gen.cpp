// Generated from spawner.yaml. Edit that file, not this one.
#include <troupe/premade/spawner.gen.hpp>

#include <troupe/world/dispatch.hpp>
#include <troupe/world/part_hooks.hpp>

#include "spawner.cpp"

namespace troupe::premade {

constinit const troupe::Name Spawner::Defaults_::actorClass = {};
constinit const troupe::Name Spawner::Defaults_::points = "";
constinit const std::int32_t Spawner::Defaults_::maxAlive = 8;
constinit const troupe::List<troupe::premade::Spawner::WavesItem, 32> Spawner::Defaults_::waves = {
    troupe::premade::Spawner::WavesItem{},
};
constinit const bool Spawner::Defaults_::autoStart = true;
constinit const bool Spawner::Defaults_::loop = false;

// A tick inlines all that it can, and must not take this in.
TROUPE_NOINLINE const troupe::ClassInfo& Spawner::classInfo() {
  namespace rt = troupe::detail;
  static const troupe::ClassInfo info(rt::ClassDefinition{
      .name = "Spawner",
      .doc = "Spawns actors in waves, and owns them.\nA wave is clear once all of it is dead or destroyed; it then emits `waveClear`, and after the last `allClear`. The\nsignal `stop` pauses it, and `start` lets it go on or, if it is not under way, begin.",
      .capacity = 8,
      .components = {
          {.name = "root", .type = "scene"},
      },
      .fields = {
          {
              .name = "actorClass",
              .type = rt::Type::actorClass(),
              .initial = nullptr,
              .section = rt::Section::props,
              .doc = "What it spawns.",
              .required = true,
          },
          {
              .name = "points",
              .type = rt::Type(rt::Kind::name),
              .initial = "",
              .section = rt::Section::props,
              .doc = "The tag of the TargetPoints at which it spawns, in turn. With none, it spawns where it is.",
          },
          {
              .name = "maxAlive",
              .type = rt::Type(rt::Kind::int32).atLeast(1).atMost(1024),
              .initial = 8,
              .section = rt::Section::props,
              .doc = "With this many alive, a spawn waits until a place is free.",
          },
          {
              .name = "waves",
              .type = rt::Type::list(
                  rt::Type::structure({
                      {.name = "count", .type = rt::Type(rt::Kind::int32).atLeast(0), .initial = 1},
                      {
                          .name = "batch",
                          .type = rt::Type(rt::Kind::int32).atLeast(1),
                          .initial = 1,
                          .doc = "How many spawn together.",
                      },
                      {
                          .name = "interval",
                          .type = rt::Type(rt::Kind::float32).atLeast(0.0F),
                          .initial = 1.0F,
                          .doc = "The time between batches.",
                          .unit = "s",
                      },
                      {
                          .name = "delay",
                          .type = rt::Type(rt::Kind::float32).atLeast(0.0F),
                          .initial = 0.0F,
                          .doc = "The time before the first batch.",
                          .unit = "s",
                      },
                      {
                          .name = "actorClass",
                          .type = rt::Type::actorClass(),
                          .initial = nullptr,
                          .doc = "In place of the spawner's.",
                      },
                  }),
                  32),
              .initial = troupe::Value::list({
                  troupe::Value::map({
                      {"count", 1},
                      {"batch", 1},
                      {"interval", 1.0F},
                      {"delay", 0.0F},
                      {"actorClass", nullptr},
                  }),
              }),
              .section = rt::Section::props,
          },
          {
              .name = "autoStart",
              .type = rt::Type(rt::Kind::boolean),
              .initial = true,
              .section = rt::Section::props,
              .doc = "Whether it begins without a signal.",
          },
          {
              .name = "loop",
              .type = rt::Type(rt::Kind::boolean),
              .initial = false,
              .section = rt::Section::props,
              .doc = "Whether it begins again when all is clear.",
          },
          {
              .name = "run",
              .type = rt::RulesOf<troupe::Waves>::type(
                  troupe::Waves::Settings{
                      .maxAlive = 1024,
                      .maxWaves = 32,
                      .onSpawn = rt::partHook("run.onSpawn", &troupe::premade::Spawner::runOnSpawn),
                      .onWaveClear = rt::partHook("run.onWaveClear", &troupe::premade::Spawner::runOnWaveClear),
                      .onAllClear = rt::partHook("run.onAllClear", &troupe::premade::Spawner::runOnAllClear),
                  },
                  troupe::Value::map({
                      {"type", "waves"},
                      {"waves", troupe::Value::map({})},
                      {"maxAlive", 1024},
                      {"maxWaves", 32},
                  })),
              .section = rt::Section::state,
          },
          {.name = "paused", .type = rt::Type(rt::Kind::boolean), .initial = false, .section = rt::Section::state},
          {.name = "nextPoint", .type = rt::Type(rt::Kind::int32), .initial = 0, .section = rt::Section::state},
      },
      .signals = {"start", "stop"},
      .events = {"waveClear", "allClear"},
      .hooks = {
          .beginPlay = rt::hook<&Spawner::beginPlay>,
          .tick = rt::tickOne<Spawner>,
          .onSignal = rt::hook<&Spawner::onSignal>,
      },
  });
  return info;
}

}  // namespace troupe::premade
