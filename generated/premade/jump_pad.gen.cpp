// Generated from jump_pad.yaml. Edit that file, not this one.
#include <troupe/premade/jump_pad.gen.hpp>

#include <troupe/world/dispatch.hpp>

#include "volumes/jump_pad.cpp"

namespace troupe::premade {

constinit const troupe::Vec3 JumpPad::Defaults_::halfExtents = {1.0F, 0.1F, 1.0F};
constinit const troupe::Vec3 JumpPad::Defaults_::launch = {0.0F, 10.0F, 0.0F};

// A tick inlines all that it can, and must not take this in.
TROUPE_NOINLINE const troupe::ClassInfo& JumpPad::classInfo() {
  namespace rt = troupe::detail;
  static const troupe::ClassInfo info(rt::ClassDefinition{
      .name = "JumpPad",
      .doc = "A flat box that throws a character or a dynamic visitor, once each time that it enters.",
      .parent = &Super::classInfo(),
      .capacity = 64,
      .components = {
          Super::classInfo().definition().components[0],
      },
      .fields = {
          Super::classInfo().definition().fields[0],
          {
              .name = "halfExtents",
              .type = rt::Type(rt::Kind::vec3).atLeast(0.001F),
              .initial = troupe::Value::list({1.0F, 0.1F, 1.0F}),
              .section = rt::Section::props,
              .doc = "Half its size along each axis.",
              .unit = "m",
          },
          {
              .name = "launch",
              .type = rt::Type(rt::Kind::vec3),
              .initial = troupe::Value::list({0.0F, 10.0F, 0.0F}),
              .section = rt::Section::props,
              .doc = "The velocity that it gives, in world axes.",
              .unit = "m/s",
          },
      },
      .signals = {"enable", "disable"},
      .hooks = {
          .onBeginOverlap = rt::hook<&JumpPad::onBeginOverlap>,
      },
  });
  return info;
}

}  // namespace troupe::premade
