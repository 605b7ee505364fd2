// Generated from exit.yaml. Edit that file, not this one.
#include "exit.gen.hpp"

#include <troupe/world/dispatch.hpp>

#include "exit.cpp"

// A tick inlines all that it can, and must not take this in.
TROUPE_NOINLINE const troupe::ClassInfo& Exit::classInfo() {
  namespace rt = troupe::detail;
  static const troupe::ClassInfo info(rt::ClassDefinition{
      .name = "Exit",
      .doc = "The way out of the arena.",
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
      .hooks = {
          .onBeginOverlap = rt::hook<&Exit::onBeginOverlap>,
      },
  });
  return info;
}
