// Generated from hive.yaml. Edit that file, not this one.
#include "hive.gen.hpp"

#include <troupe/world/dispatch.hpp>

#include "hive.cpp"

constinit const std::int32_t Hive::Defaults_::bees = 1000;
constinit const float Hive::Defaults_::radius = 8.0F;

// A tick inlines all that it can, and must not take this in.
TROUPE_NOINLINE const troupe::ClassInfo& Hive::classInfo() {
  namespace rt = troupe::detail;
  static const troupe::ClassInfo info(rt::ClassDefinition{
      .name = "Hive",
      .doc = "Releases a swarm of bees that circle it.",
      .capacity = 256,
      .components = {
          {.name = "root", .type = "scene"},
      },
      .fields = {
          {
              .name = "bees",
              .type = rt::Type(rt::Kind::int32).atLeast(0),
              .initial = 1000,
              .section = rt::Section::props,
              .doc = "How many it releases.",
          },
          {
              .name = "radius",
              .type = rt::Type(rt::Kind::float32).atLeast(0.0F).atMost(1000000.0F),
              .initial = 8.0F,
              .section = rt::Section::props,
              .doc = "How far from it they start in metres.",
          },
      },
      .hooks = {
          .beginPlay = rt::hook<&Hive::beginPlay>,
      },
  });
  return info;
}
