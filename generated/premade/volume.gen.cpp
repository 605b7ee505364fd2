// Generated from volume.yaml. Edit that file, not this one.
#include <troupe/premade/volume.gen.hpp>

#include <troupe/world/dispatch.hpp>

namespace troupe::premade {

constinit const troupe::Vec3 Volume::Defaults_::halfExtents = {1.0F, 1.0F, 1.0F};

// A tick inlines all that it can, and must not take this in.
TROUPE_NOINLINE const troupe::ClassInfo& Volume::classInfo() {
  namespace rt = troupe::detail;
  static const troupe::ClassInfo info(rt::ClassDefinition{
      .name = "Volume",
      .doc = "The base of the volumes that are boxes.",
      .parent = &Super::classInfo(),
      .capacity = 256,
      .components = {
          {
              .name = "root",
              .type = "box",
              .settings = {{"collision", "overlap"}, {"layer", "default"}},
              .bindings = {{"halfExtents", "halfExtents"}, {"enabled", "enabled"}},
          },
      },
      .fields = {
          Super::classInfo().definition().fields[0],
          {
              .name = "halfExtents",
              .type = rt::Type(rt::Kind::vec3).atLeast(0.001F),
              .initial = troupe::Value::list({1.0F, 1.0F, 1.0F}),
              .section = rt::Section::props,
              .doc = "Half its size along each axis.",
              .unit = "m",
          },
      },
      .signals = {"enable", "disable"},
  });
  return info;
}

}  // namespace troupe::premade
