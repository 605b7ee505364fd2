// Generated from scenery.yaml. Edit that file, not this one.
#include "scenery.gen.hpp"

#include <troupe/world/dispatch.hpp>

constinit const troupe::Name Scenery::Defaults_::asset = "";

// A tick inlines all that it can, and must not take this in.
TROUPE_NOINLINE const troupe::ClassInfo& Scenery::classInfo() {
  namespace rt = troupe::detail;
  static const troupe::ClassInfo info(rt::ClassDefinition{
      .name = "Scenery",
      .doc = "A model that blocks, with the collider that the level's manifest gives it.",
      .capacity = 256,
      .components = {
          {
              .name = "root",
              .type = "mesh",
              .settings = {
                  {"color", troupe::Value::list({1.0F, 1.0F, 1.0F, 1.0F})},
                  {"visible", true},
                  {"collision", "block"},
                  {"layer", "default"},
                  {"body", "fixed"},
                  {"mass", 1.0F},
                  {"gravityScale", 1.0F},
                  {"linearDamping", 0.0F},
                  {"angularDamping", 0.05F},
                  {"friction", 0.5F},
                  {"restitution", 0.0F},
                  {"reportHits", true},
              },
              .bindings = {{"asset", "asset"}},
              .references = {{"asset", rt::Referent::model}},
          },
      },
      .fields = {
          {.name = "asset", .type = rt::Type(rt::Kind::name), .initial = "", .section = rt::Section::props},
      },
  });
  return info;
}
