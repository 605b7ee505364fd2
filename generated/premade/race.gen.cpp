// Generated from race.yaml. Edit that file, not this one.
#include <troupe/premade/race.gen.hpp>

#include <troupe/world/dispatch.hpp>

#include "vehicles/race.cpp"

namespace troupe::premade {

constinit const std::int32_t Race::Defaults_::laps = 3;

// A tick inlines all that it can, and must not take this in.
TROUPE_NOINLINE const troupe::ClassInfo& Race::classInfo() {
  namespace rt = troupe::detail;
  static const troupe::ClassInfo info(rt::ClassDefinition{
      .name = "Race",
      .doc = "Makes the level's CheckpointVolumes a circuit, and shows each seat its lap, its place and its time. There can be only one.\nThe checkpoints count only in their order, and the lowest is the line. It emits `lapped` and `finished` with the pawn.",
      .capacity = 1,
      .unique = true,
      .components = {
          {.name = "root", .type = "scene"},
      },
      .fields = {
          {.name = "laps", .type = rt::Type(rt::Kind::int32).atLeast(1), .initial = 3, .section = rt::Section::props},
          {.name = "finishers", .type = rt::Type(rt::Kind::int32), .initial = 0, .section = rt::Section::state},
      },
      .events = {"lapped", "finished"},
      .hooks = {
          .beginPlay = rt::hook<&Race::beginPlay>,
          .tick = rt::tickOne<Race>,
          .endPlay = rt::hook<&Race::endPlay>,
      },
  });
  return info;
}

}  // namespace troupe::premade
