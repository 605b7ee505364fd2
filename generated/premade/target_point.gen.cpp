// Generated from target_point.yaml. Edit that file, not this one.
#include <troupe/premade/target_point.gen.hpp>

#include <troupe/world/dispatch.hpp>

namespace troupe::premade {

// A tick inlines all that it can, and must not take this in.
TROUPE_NOINLINE const troupe::ClassInfo& TargetPoint::classInfo() {
  namespace rt = troupe::detail;
  static const troupe::ClassInfo info(rt::ClassDefinition{
      .name = "TargetPoint",
      .doc = "A place in the level, to be found by name or tag.",
      .capacity = 256,
      .components = {
          {.name = "root", .type = "scene"},
      },
  });
  return info;
}

}  // namespace troupe::premade
