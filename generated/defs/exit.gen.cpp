// Generated from exit.yaml. Edit that file, not this one.
#include "exit.gen.hpp"

#include <troupe/world/dispatch.hpp>

#include "exit.cpp"

const troupe::ClassInfo& Exit::classInfo() {
  namespace rt = troupe::detail;
  static const troupe::ClassInfo info(rt::ClassDefinition{
      .name = "Exit",
      .doc = "The way out of the arena.",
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
      },
      .signals = {"enable", "disable"},
      .hooks = {
          .onBeginOverlap = rt::hook<&Exit::onBeginOverlap>,
      },
  });
  return info;
}
