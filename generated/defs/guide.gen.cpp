// Generated from guide.yaml. Edit that file, not this one.
#include "guide.gen.hpp"

#include <troupe/world/dispatch.hpp>

#include "guide.cpp"

constinit const troupe::Text<128> Guide::Defaults_::prompt = "Talk";

// A tick inlines all that it can, and must not take this in.
TROUPE_NOINLINE const troupe::ClassInfo& Guide::classInfo() {
  namespace rt = troupe::detail;
  static const troupe::ClassInfo info(rt::ClassDefinition{
      .name = "Guide",
      .doc = "Gives the quest to whoever talks to it.",
      .parent = &Super::classInfo(),
      .capacity = 256,
      .components = {
          {
              .name = "root",
              .type = "capsule",
              .settings = {
                  {"radius", 0.35F},
                  {"halfHeight", 0.55F},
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
                  {"color", troupe::Value::list({0.2627451F, 0.70980394F, 0.5058824F, 1.0F})},
                  {"visible", true},
                  {"collision", "none"},
                  {"layer", "default"},
              },
              .references = {{"asset", rt::Referent::model}},
          },
          {
              .name = "visor",
              .type = "mesh",
              .attach = "root",
              .settings = {
                  {"asset", ""},
                  {"color", troupe::Value::list({0.0627451F, 0.08627451F, 0.12156863F, 1.0F})},
                  {"visible", true},
                  {"collision", "none"},
                  {"offset", troupe::Value::list({0.0F, 0.45F, 0.16F})},
                  {"scale", troupe::Value::list({0.75F, 0.13F, 0.65F})},
                  {"layer", "default"},
              },
              .references = {{"asset", rt::Referent::model}},
          },
          {
              .name = "leftEye",
              .type = "mesh",
              .attach = "root",
              .settings = {
                  {"asset", ""},
                  {"color", troupe::Value::list({0.56078434F, 0.9529412F, 1.0F, 1.0F})},
                  {"visible", true},
                  {"collision", "none"},
                  {"offset", troupe::Value::list({0.09F, 0.45F, 0.36F})},
                  {"scale", troupe::Value::list({0.1F, 0.055F, 0.1F})},
                  {"layer", "default"},
              },
              .references = {{"asset", rt::Referent::model}},
          },
          {
              .name = "rightEye",
              .type = "mesh",
              .attach = "root",
              .settings = {
                  {"asset", ""},
                  {"color", troupe::Value::list({0.56078434F, 0.9529412F, 1.0F, 1.0F})},
                  {"visible", true},
                  {"collision", "none"},
                  {"offset", troupe::Value::list({-0.09F, 0.45F, 0.36F})},
                  {"scale", troupe::Value::list({0.1F, 0.055F, 0.1F})},
                  {"layer", "default"},
              },
              .references = {{"asset", rt::Referent::model}},
          },
          {
              .name = "hat",
              .type = "mesh",
              .attach = "root",
              .settings = {
                  {"asset", ""},
                  {"color", troupe::Value::list({0.9490196F, 0.75686276F, 0.30588236F, 1.0F})},
                  {"visible", true},
                  {"collision", "none"},
                  {"offset", troupe::Value::list({0.0F, 0.68F, 0.0F})},
                  {"scale", troupe::Value::list({1.5F, 0.05F, 1.5F})},
                  {"layer", "default"},
              },
              .references = {{"asset", rt::Referent::model}},
          },
          {
              .name = "label",
              .type = "text",
              .attach = "root",
              .settings = {
                  {"text", "Guide"},
                  {"color", troupe::Value::list({1.0F, 1.0F, 1.0F, 1.0F})},
                  {"size", 0.25F},
                  {"visible", true},
                  {"offset", troupe::Value::list({0.0F, 1.3F, 0.0F})},
              },
          },
          Super::classInfo().definition().components[1],
      },
      .fields = {
          {
              .name = "prompt",
              .type = rt::Type::text(128),
              .initial = "Talk",
              .section = rt::Section::props,
              .doc = "What the HUD shows while it is in reach.",
          },
          Super::classInfo().definition().fields[1],
          Super::classInfo().definition().fields[2],
          Super::classInfo().definition().fields[3],
          Super::classInfo().definition().fields[4],
      },
      .hooks = {
          .onInteract = rt::hook<&Guide::onInteract>,
      },
  });
  return info;
}
