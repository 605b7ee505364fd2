// Generated from chest.yaml. Edit that file, not this one.
#include "chest.gen.hpp"

#include <troupe/world/dispatch.hpp>

#include "chest.cpp"

constinit const troupe::Text<128> Chest::Defaults_::prompt = "Open";
constinit const bool Chest::Defaults_::once = true;
constinit const troupe::Name Chest::Defaults_::item = "";

// A tick inlines all that it can, and must not take this in.
TROUPE_NOINLINE const troupe::ClassInfo& Chest::classInfo() {
  namespace rt = troupe::detail;
  static const troupe::ClassInfo info(rt::ClassDefinition{
      .name = "Chest",
      .doc = "Can be opened once, and may hold an item.",
      .parent = &Super::classInfo(),
      .capacity = 256,
      .components = {
          {
              .name = "root",
              .type = "box",
              .settings = {
                  {"halfExtents", troupe::Value::list({0.5F, 0.35F, 0.35F})},
                  {"enabled", true},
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
          },
          {
              .name = "look",
              .type = "mesh",
              .attach = "root",
              .settings = {
                  {"asset", ""},
                  {"color", troupe::Value::list({0.6117647F, 0.37254903F, 0.17254902F, 1.0F})},
                  {"visible", true},
                  {"collision", "none"},
                  {"layer", "default"},
              },
              .references = {{"asset", rt::Referent::model}},
          },
          {
              .name = "rim",
              .type = "mesh",
              .attach = "root",
              .settings = {
                  {"asset", ""},
                  {"color", troupe::Value::list({0.9490196F, 0.75686276F, 0.30588236F, 1.0F})},
                  {"visible", true},
                  {"collision", "none"},
                  {"offset", troupe::Value::list({0.0F, 0.13F, 0.0F})},
                  {"scale", troupe::Value::list({1.04F, 0.1F, 1.06F})},
                  {"layer", "default"},
              },
              .references = {{"asset", rt::Referent::model}},
          },
          {
              .name = "lock",
              .type = "mesh",
              .attach = "root",
              .settings = {
                  {"asset", ""},
                  {"color", troupe::Value::list({0.9490196F, 0.75686276F, 0.30588236F, 1.0F})},
                  {"visible", true},
                  {"collision", "none"},
                  {"offset", troupe::Value::list({0.0F, 0.07F, 0.35F})},
                  {"scale", troupe::Value::list({0.16F, 0.3F, 0.12F})},
                  {"layer", "default"},
              },
              .references = {{"asset", rt::Referent::model}},
          },
          Super::classInfo().definition().components[1],
      },
      .fields = {
          {
              .name = "prompt",
              .type = rt::Type::text(128),
              .initial = "Open",
              .section = rt::Section::props,
              .doc = "What the HUD shows while it is in reach.",
          },
          Super::classInfo().definition().fields[1],
          Super::classInfo().definition().fields[2],
          Super::classInfo().definition().fields[3],
          {
              .name = "once",
              .type = rt::Type(rt::Kind::boolean),
              .initial = true,
              .section = rt::Section::props,
              .doc = "Whether it is out of reach for good after one use.",
          },
          {
              .name = "item",
              .type = rt::Type::itemName(),
              .initial = "",
              .section = rt::Section::props,
              .doc = "What it holds.",
          },
      },
      .hooks = {
          .onInteract = rt::hook<&Chest::onInteract>,
      },
  });
  return info;
}
