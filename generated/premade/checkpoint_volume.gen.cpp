// Generated from checkpoint_volume.yaml. Edit that file, not this one.
#include <troupe/premade/checkpoint_volume.gen.hpp>

#include <troupe/world/dispatch.hpp>

#include "volumes/checkpoint_volume.cpp"

namespace troupe::premade {

constinit const std::int32_t CheckpointVolume::Defaults_::order = 0;
constinit const bool CheckpointVolume::Defaults_::sequential = false;

// A tick inlines all that it can, and must not take this in.
TROUPE_NOINLINE const troupe::ClassInfo& CheckpointVolume::classInfo() {
  namespace rt = troupe::detail;
  static const troupe::ClassInfo info(rt::ClassDefinition{
      .name = "CheckpointVolume",
      .doc = "A box whose position and yaw become the respawn point of a living pawn that enters it.\nIt then emits `reached`. Unloading the level forgets it.",
      .parent = &Super::classInfo(),
      .capacity = 64,
      .components = {
          Super::classInfo().definition().components[0],
      },
      .fields = {
          Super::classInfo().definition().fields[0],
          Super::classInfo().definition().fields[1],
          {
              .name = "order",
              .type = rt::Type(rt::Kind::int32),
              .initial = 0,
              .section = rt::Section::props,
              .doc = "It does not count for a seat that has reached a higher one.",
          },
          {
              .name = "sequential",
              .type = rt::Type(rt::Kind::boolean),
              .initial = false,
              .section = rt::Section::props,
              .doc = "Whether it counts only once the seat has reached the level's next lower order.",
          },
      },
      .signals = {"enable", "disable"},
      .events = {"reached"},
      .hooks = {
          .onBeginOverlap = rt::hook<&CheckpointVolume::onBeginOverlap>,
      },
  });
  return info;
}

}  // namespace troupe::premade
