// Generated from blocking_volume.yaml. Edit that file, not this one.
#include <troupe/premade/blocking_volume.gen.hpp>

#include <troupe/world/dispatch.hpp>

namespace troupe::premade {

// A tick inlines all that it can, and must not take this in.
TROUPE_NOINLINE const troupe::ClassInfo& BlockingVolume::classInfo() {
  namespace rt = troupe::detail;
  static const troupe::ClassInfo info(rt::ClassDefinition{
      .name = "BlockingVolume",
      .doc = "An invisible fixed box, for floors and walls. Disabled, it does not block.",
      .parent = &Super::classInfo(),
      .capacity = 256,
      .components = {
          {
              .name = "root",
              .type = "box",
              .settings = {
                  {"collision", "block"},
                  {"layer", "default"},
                  {"body", "fixed"},
                  {"mass", 1.0F},
                  {"gravityScale", 1.0F},
                  {"linearDamping", 0.0F},
                  {"angularDamping", 0.05F},
                  {"friction", 0.5F},
                  {"restitution", 0.0F},
                  {"reportHits", true},
              },
              .bindings = {{"halfExtents", "halfExtents"}, {"enabled", "enabled"}},
          },
      },
      .fields = {
          Super::classInfo().definition().fields[0],
          Super::classInfo().definition().fields[1],
      },
      .signals = {"enable", "disable"},
  });
  return info;
}

}  // namespace troupe::premade
