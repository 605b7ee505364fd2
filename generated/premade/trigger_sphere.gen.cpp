// Generated from trigger_sphere.yaml. Edit that file, not this one.
#include <troupe/premade/trigger_sphere.gen.hpp>

#include <troupe/world/dispatch.hpp>

namespace troupe::premade {

constinit const float TriggerSphere::Defaults_::radius = 1.0F;

// A tick inlines all that it can, and must not take this in.
TROUPE_NOINLINE const troupe::ClassInfo& TriggerSphere::classInfo() {
  namespace rt = troupe::detail;
  static const troupe::ClassInfo info(rt::ClassDefinition{
      .name = "TriggerSphere",
      .doc = "A sphere that reports visitors as they enter and leave.",
      .parent = &Super::classInfo(),
      .capacity = 256,
      .components = {
          {
              .name = "root",
              .type = "sphere",
              .settings = {{"collision", "overlap"}, {"layer", "default"}},
              .bindings = {{"radius", "radius"}, {"enabled", "enabled"}},
          },
      },
      .fields = {
          Super::classInfo().definition().fields[0],
          {
              .name = "radius",
              .type = rt::Type(rt::Kind::float32).atLeast(0.001F),
              .initial = 1.0F,
              .section = rt::Section::props,
              .unit = "m",
          },
      },
      .signals = {"enable", "disable"},
  });
  return info;
}

}  // namespace troupe::premade
