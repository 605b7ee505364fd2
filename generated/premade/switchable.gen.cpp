// Generated from switchable.yaml. Edit that file, not this one.
#include <troupe/premade/switchable.gen.hpp>

#include <troupe/world/dispatch.hpp>

#include "switchable.cpp"

namespace troupe::premade {

constinit const bool Switchable::Defaults_::enabled = true;

// A tick inlines all that it can, and must not take this in.
TROUPE_NOINLINE const troupe::ClassInfo& Switchable::classInfo() {
  namespace rt = troupe::detail;
  static const troupe::ClassInfo info(rt::ClassDefinition{
      .name = "Switchable",
      .doc = "The base of the volumes, the lights and the joint, which can be switched on and off. It has no shape of its own.",
      .capacity = 256,
      .components = {
          {.name = "root", .type = "scene"},
      },
      .fields = {
          {
              .name = "enabled",
              .type = rt::Type(rt::Kind::boolean),
              .initial = true,
              .section = rt::Section::props,
              .doc = "Whether it is on.",
          },
      },
      .signals = {"enable", "disable"},
      .hooks = {
          .onSignal = rt::hook<&Switchable::onSignal>,
      },
  });
  return info;
}

}  // namespace troupe::premade
