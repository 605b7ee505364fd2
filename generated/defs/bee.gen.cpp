// Generated from bee.yaml. Edit that file, not this one.
#include "bee.gen.hpp"

#include <troupe/world/dispatch.hpp>

#include "bee.cpp"

constinit const troupe::Vec3 Bee::Defaults_::home = {0.0F, 0.0F, 0.0F};
constinit const float Bee::Defaults_::pull = 1.5F;

// A tick inlines all that it can, and must not take this in.
TROUPE_NOINLINE const troupe::ClassInfo& Bee::classInfo() {
  namespace rt = troupe::detail;
  static const troupe::ClassInfo info(rt::ClassDefinition{
      .name = "Bee",
      .doc = "One of a swarm. It is drawn toward its home, and bounces off the ground.",
      .capacity = 100000,
      .components = {
          {.name = "root", .type = "scene"},
          {
              .name = "look",
              .type = "mesh",
              .attach = "root",
              .settings = {
                  {"asset", ""},
                  {"color", troupe::Value::list({1.0F, 0.7607843F, 0.12156863F, 1.0F})},
                  {"visible", true},
                  {"collision", "none"},
                  {"scale", troupe::Value::list({0.07F, 0.07F, 0.07F})},
                  {"layer", "default"},
              },
              .references = {{"asset", rt::Referent::model}},
          },
      },
      .fields = {
          {
              .name = "home",
              .type = rt::Type(rt::Kind::vec3),
              .initial = troupe::Value::list({0.0F, 0.0F, 0.0F}),
              .section = rt::Section::props,
              .doc = "The point that it circles.",
          },
          {
              .name = "pull",
              .type = rt::Type(rt::Kind::float32).atLeast(0.0F),
              .initial = 1.5F,
              .section = rt::Section::props,
              .doc = "Its acceleration for each metre that it is from home.",
          },
      },
      .localWrites = {Columns::position, Columns::velocity},
      .hooks = {
          .tickLocal = rt::tickLocalLoop<
              Bee,
              rt::reads(Columns::id),
              rt::writes(Columns::position),
              rt::reads(Columns::rotation),
              rt::reads(Columns::scale),
              rt::writes(Columns::velocity),
              rt::reads(Columns::home),
              rt::reads(Columns::pull)>,
      },
  });
  return info;
}
