// Generated from volume.yaml. Edit that file, not this one.
#include <troupe/premade/volume.gen.hpp>

#include <troupe/world/dispatch.hpp>

#include "volume.cpp"

namespace troupe::premade {

const troupe::ClassInfo& Volume::classInfo() {
  namespace rt = troupe::detail;
  static const troupe::ClassInfo info(rt::ClassDefinition{
      .name = "Volume",
      .doc = "The base of every premade volume, which can be switched on and off. It has no shape of its own.",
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
              .doc = "Whether its shape is there.",
          },
      },
      .signals = {"enable", "disable"},
      .hooks = {
          .onSignal = rt::hook<&Volume::onSignal>,
      },
  });
  return info;
}

}  // namespace troupe::premade
