// Generated from splinter.yaml. Edit that file, not this one.
#include "splinter.gen.hpp"

#include <troupe/world/dispatch.hpp>

// A tick inlines all that it can, and must not take this in.
TROUPE_NOINLINE const troupe::ClassInfo& Splinter::classInfo() {
  namespace rt = troupe::detail;
  static const troupe::ClassInfo info(rt::ClassDefinition{
      .name = "Splinter",
      .doc = "What is left of a crate, for a moment.",
      .capacity = 1024,
      .unattachableAs = "a dynamic body",
      .components = {
          {
              .name = "root",
              .type = "box",
              .settings = {
                  {"halfExtents", troupe::Value::list({0.25F, 0.05F, 0.08F})},
                  {"enabled", true},
                  {"collision", "block"},
                  {"layer", "default"},
                  {"body", "dynamic"},
                  {"mass", 0.1F},
                  {"gravityScale", 1.0F},
                  {"linearDamping", 0.0F},
                  {"angularDamping", 0.05F},
                  {"friction", 0.5F},
                  {"restitution", 0.0F},
                  {"reportHits", false},
              },
          },
          {
              .name = "look",
              .type = "mesh",
              .attach = "root",
              .settings = {
                  {"asset", ""},
                  {"color", troupe::Value::list({0.7882353F, 0.54509807F, 0.22745098F, 1.0F})},
                  {"visible", true},
                  {"collision", "none"},
                  {"layer", "default"},
              },
              .references = {{"asset", rt::Referent::model}},
          },
      },
      .lifeSpan = 1.0F,
  });
  return info;
}
