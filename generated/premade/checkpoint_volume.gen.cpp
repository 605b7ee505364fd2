// Generated from checkpoint_volume.yaml. Edit that file, not this one.
#include <troupe/premade/checkpoint_volume.gen.hpp>

#include <troupe/world/dispatch.hpp>

#include "volumes/checkpoint_volume.cpp"

namespace troupe::premade {

const troupe::ClassInfo& CheckpointVolume::classInfo() {
  namespace rt = troupe::detail;
  static const troupe::ClassInfo info(rt::ClassDefinition{
      .name = "CheckpointVolume",
      .doc = "A box whose position and yaw become the respawn point of a living pawn that enters it.\nIt then emits `reached`. Unloading the level forgets it.",
      .parent = &Super::classInfo(),
      .capacity = 64,
      .components = {
          {
              .name = "root",
              .type = "box",
              .settings = {{"collision", "overlap"}, {"layer", "default"}},
              .bindings = {{"halfExtents", "halfExtents"}, {"enabled", "enabled"}},
          },
      },
      .fields = {
          {
              .name = "enabled",
              .type = rt::Type(rt::Kind::boolean),
              .initial = true,
              .section = rt::Section::props,
              .doc = "Whether it is on.",
          },
          {
              .name = "halfExtents",
              .type = rt::Type(rt::Kind::vec3).atLeast(0.001F),
              .initial = troupe::Value::list({1.0F, 1.0F, 1.0F}),
              .section = rt::Section::props,
              .doc = "Half its size along each axis.",
              .unit = "m",
          },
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
