// Generated from crate.yaml. Edit that file, not this one.
#include "crate.gen.hpp"

#include <troupe/world/dispatch.hpp>

#include "crate.cpp"

constinit const float Crate::Defaults_::toughness = 6.0F;
constinit const std::int32_t Crate::Defaults_::splinters = 3;

// A tick inlines all that it can, and must not take this in.
TROUPE_NOINLINE const troupe::ClassInfo& Crate::classInfo() {
  namespace rt = troupe::detail;
  static const troupe::ClassInfo info(rt::ClassDefinition{
      .name = "Crate",
      .doc = "A wooden box that is damaged by hard knocks, and breaks into splinters.",
      .capacity = 256,
      .unattachableAs = "a dynamic body",
      .components = {
          {
              .name = "root",
              .type = "box",
              .settings = {
                  {"halfExtents", troupe::Value::list({0.5F, 0.5F, 0.5F})},
                  {"enabled", true},
                  {"collision", "block"},
                  {"layer", "default"},
                  {"body", "dynamic"},
                  {"mass", 2.0F},
                  {"gravityScale", 1.0F},
                  {"linearDamping", 0.0F},
                  {"angularDamping", 0.05F},
                  {"friction", 0.5F},
                  {"restitution", 0.0F},
                  {"reportHits", true},
              },
          },
          {
              .name = "look",
              .type = "mesh",
              .attach = "root",
              .settings = {
                  {"asset", "crate"},
                  {"color", troupe::Value::list({0.7882353F, 0.54509807F, 0.22745098F, 1.0F})},
                  {"visible", true},
                  {"collision", "none"},
                  {"layer", "default"},
              },
              .references = {{"asset", rt::Referent::model}},
          },
      },
      .fields = {
          {
              .name = "toughness",
              .type = rt::Type(rt::Kind::float32).atLeast(0.0F),
              .initial = 6.0F,
              .section = rt::Section::props,
              .doc = "The impulse in newton seconds that a knock must pass to do damage.",
          },
          {
              .name = "splinters",
              .type = rt::Type(rt::Kind::int32).atLeast(0).atMost(16),
              .initial = 3,
              .section = rt::Section::props,
              .doc = "How many it breaks into.",
          },
      },
      .tags = {"breakable"},
      .health = 10.0F,
      .destroyOnDeath = true,
      .overlaps = rt::Presence::shape,
      .hooks = {
          .onHit = rt::hook<&Crate::onHit>,
          .onDeath = rt::hook<&Crate::onDeath>,
      },
  });
  return info;
}
