// Generated from physics_volume.yaml. Edit that file, not this one.
#include <troupe/premade/physics_volume.gen.hpp>

#include <troupe/world/dispatch.hpp>

#include "volumes/physics_volume.cpp"

namespace troupe::premade {

const troupe::ClassInfo& PhysicsVolume::classInfo() {
  namespace rt = troupe::detail;
  static const troupe::ClassInfo info(rt::ClassDefinition{
      .name = "PhysicsVolume",
      .doc = "A box with its own gravity, or of water.\nIt acts on every character, dynamic body and projectile whose centre is inside as the phase `movement` begins, visitor or not.",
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
              .name = "gravityScale",
              .type = rt::Type(rt::Kind::float32).atLeast(-1000.0F).atMost(1000.0F),
              .initial = 1.0F,
              .section = rt::Section::props,
              .doc = "Multiplies gravity.",
          },
          {
              .name = "terminalVelocity",
              .type = rt::Type(rt::Kind::float32).atLeast(0.0F),
              .initial = 40.0F,
              .section = rt::Section::props,
              .doc = "The fastest fall.",
              .unit = "m/s",
          },
          {
              .name = "water",
              .type = rt::Type(rt::Kind::boolean),
              .initial = false,
              .section = rt::Section::props,
              .doc = "Characters move at half speed, and they and bodies float up to its top and settle there.",
          },
          {
              .name = "priority",
              .type = rt::Type(rt::Kind::int32),
              .initial = 0,
              .section = rt::Section::props,
              .doc = "Only one volume acts: that of the highest priority, and then the earliest spawned.",
          },
      },
      .signals = {"enable", "disable"},
  });
  return info;
}

}  // namespace troupe::premade
