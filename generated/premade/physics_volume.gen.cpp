// Generated from physics_volume.yaml. Edit that file, not this one.
#include <troupe/premade/physics_volume.gen.hpp>

#include <troupe/world/dispatch.hpp>

#include "volumes/physics_volume.cpp"

namespace troupe::premade {

constinit const float PhysicsVolume::Defaults_::gravityScale = 1.0F;
constinit const float PhysicsVolume::Defaults_::terminalVelocity = 40.0F;
constinit const bool PhysicsVolume::Defaults_::water = false;
constinit const std::int32_t PhysicsVolume::Defaults_::priority = 0;

// A tick inlines all that it can, and must not take this in.
TROUPE_NOINLINE const troupe::ClassInfo& PhysicsVolume::classInfo() {
  namespace rt = troupe::detail;
  static const troupe::ClassInfo info(rt::ClassDefinition{
      .name = "PhysicsVolume",
      .doc = "A box with its own gravity, or of water.\nIt acts on every character, dynamic body and projectile whose centre is inside as the phase `movement` begins, visitor or not.",
      .parent = &Super::classInfo(),
      .capacity = 64,
      .components = {
          Super::classInfo().definition().components[0],
      },
      .fields = {
          Super::classInfo().definition().fields[0],
          Super::classInfo().definition().fields[1],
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
