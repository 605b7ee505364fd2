// Generated from trigger_capsule.yaml. Edit that file, not this one.
#include <troupe/premade/trigger_capsule.gen.hpp>

#include <troupe/world/dispatch.hpp>

namespace troupe::premade {

constinit const float TriggerCapsule::Defaults_::radius = 0.5F;
constinit const float TriggerCapsule::Defaults_::halfHeight = 0.5F;

// A tick inlines all that it can, and must not take this in.
TROUPE_NOINLINE const troupe::ClassInfo& TriggerCapsule::classInfo() {
  namespace rt = troupe::detail;
  static const troupe::ClassInfo info(rt::ClassDefinition{
      .name = "TriggerCapsule",
      .doc = "An upright capsule that reports visitors as they enter and leave.",
      .parent = &Super::classInfo(),
      .capacity = 256,
      .components = {
          {
              .name = "root",
              .type = "capsule",
              .settings = {{"collision", "overlap"}, {"layer", "default"}},
              .bindings = {{"radius", "radius"}, {"halfHeight", "halfHeight"}, {"enabled", "enabled"}},
          },
      },
      .fields = {
          Super::classInfo().definition().fields[0],
          {
              .name = "radius",
              .type = rt::Type(rt::Kind::float32).atLeast(0.001F),
              .initial = 0.5F,
              .section = rt::Section::props,
              .unit = "m",
          },
          {
              .name = "halfHeight",
              .type = rt::Type(rt::Kind::float32).atLeast(0.0F),
              .initial = 0.5F,
              .section = rt::Section::props,
              .doc = "Half the length of its straight part.",
              .unit = "m",
          },
      },
      .signals = {"enable", "disable"},
  });
  return info;
}

}  // namespace troupe::premade
