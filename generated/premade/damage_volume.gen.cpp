// Generated from damage_volume.yaml. Edit that file, not this one.
#include <troupe/premade/damage_volume.gen.hpp>

#include <troupe/world/dispatch.hpp>

#include "volumes/damage_volume.cpp"

namespace troupe::premade {

constinit const float DamageVolume::Defaults_::damagePerSecond = 10.0F;
constinit const float DamageVolume::Defaults_::interval = 1.0F;
constinit const troupe::Name DamageVolume::Defaults_::type = "";

// A tick inlines all that it can, and must not take this in.
TROUPE_NOINLINE const troupe::ClassInfo& DamageVolume::classInfo() {
  namespace rt = troupe::detail;
  static const troupe::ClassInfo info(rt::ClassDefinition{
      .name = "DamageVolume",
      .doc = "A box that hurts its visitors, as the causer.\nEach takes a blow one full interval after it entered, and at every interval from then on. The interval is rounded to\nwhole steps, and a blow is `damagePerSecond` times that rounded interval.",
      .parent = &Super::classInfo(),
      .capacity = 256,
      .components = {
          Super::classInfo().definition().components[0],
      },
      .fields = {
          Super::classInfo().definition().fields[0],
          Super::classInfo().definition().fields[1],
          {
              .name = "damagePerSecond",
              .type = rt::Type(rt::Kind::float32).atLeast(0.0F).atMost(1000000000.0F),
              .initial = 10.0F,
              .section = rt::Section::props,
              .unit = "health/s",
          },
          {
              .name = "interval",
              .type = rt::Type(rt::Kind::float32).atLeast(0.001F).atMost(1000000000.0F),
              .initial = 1.0F,
              .section = rt::Section::props,
              .doc = "The time between two blows to one visitor.",
              .unit = "s",
          },
          {
              .name = "type",
              .type = rt::Type(rt::Kind::name),
              .initial = "",
              .section = rt::Section::props,
              .doc = "The type of the damage.",
          },
      },
      .timers = {{.name = "check"}},
      .signals = {"enable", "disable"},
      .hooks = {
          .onBeginOverlap = rt::hook<&DamageVolume::onBeginOverlap>,
          .onTimer = rt::hook<&DamageVolume::onTimer>,
      },
  });
  return info;
}

}  // namespace troupe::premade
