// Generated from kill_volume.yaml. Edit that file, not this one.
#include <troupe/premade/kill_volume.gen.hpp>

#include <troupe/world/dispatch.hpp>

#include "volumes/kill_volume.cpp"

namespace troupe::premade {

// A tick inlines all that it can, and must not take this in.
TROUPE_NOINLINE const troupe::ClassInfo& KillVolume::classInfo() {
  namespace rt = troupe::detail;
  static const troupe::ClassInfo info(rt::ClassDefinition{
      .name = "KillVolume",
      .doc = "A box in which a visitor ends, with the reason `killHeight`, and a pawn respawns at once.\nA visitor must be 2 cm inside, so it is safe on a floor that is flush with the box.",
      .parent = &Super::classInfo(),
      .capacity = 64,
      .components = {
          {
              .name = "root",
              .type = "box",
              .settings = {{"collision", "overlap"}, {"inset", 0.02F}, {"layer", "default"}},
              .bindings = {{"halfExtents", "halfExtents"}, {"enabled", "enabled"}},
          },
      },
      .fields = {
          Super::classInfo().definition().fields[0],
          Super::classInfo().definition().fields[1],
      },
      .signals = {"enable", "disable"},
      .hooks = {
          .onBeginOverlap = rt::hook<&KillVolume::onBeginOverlap>,
      },
  });
  return info;
}

}  // namespace troupe::premade
