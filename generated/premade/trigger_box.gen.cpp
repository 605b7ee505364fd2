// Generated from trigger_box.yaml. Edit that file, not this one.
#include <troupe/premade/trigger_box.gen.hpp>

#include <troupe/world/dispatch.hpp>

namespace troupe::premade {

// A tick inlines all that it can, and must not take this in.
TROUPE_NOINLINE const troupe::ClassInfo& TriggerBox::classInfo() {
  namespace rt = troupe::detail;
  static const troupe::ClassInfo info(rt::ClassDefinition{
      .name = "TriggerBox",
      .doc = "A box that reports visitors as they enter and leave.",
      .parent = &Super::classInfo(),
      .capacity = 256,
      .components = {
          Super::classInfo().definition().components[0],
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
