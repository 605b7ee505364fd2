// Generated from wanderer.yaml. Edit that file, not this one.
#include "wanderer.gen.hpp"

#include <troupe/world/dispatch.hpp>

#include "wanderer.cpp"

constinit const float Wanderer::Defaults_::roam = 2.5F;

// A tick inlines all that it can, and must not take this in.
TROUPE_NOINLINE const troupe::ClassInfo& Wanderer::classInfo() {
  namespace rt = troupe::detail;
  static const troupe::ClassInfo info(rt::ClassDefinition{
      .name = "Wanderer",
      .doc = "Strolls from one random place near its home to the next.",
      .capacity = 256,
      .unattachableAs = "a character",
      .components = {
          {
              .name = "root",
              .type = "characterBody",
              .settings = {
                  {"radius", 0.35F},
                  {"height", 1.8F},
                  {"mass", 80.0F},
                  {"walkSpeed", 1.2F},
                  {"sprintSpeed", 6.0F},
                  {"jumpSpeed", 6.0F},
                  {"acceleration", 10.0F},
                  {"deceleration", 14.0F},
                  {"maxSlopeDegrees", 45.0F},
                  {"stepHeight", 0.4F},
                  {"snapDistance", 0.5F},
                  {"gravityScale", 1.0F},
                  {"enabled", true},
                  {"layer", "pawn"},
              },
          },
          {
              .name = "look",
              .type = "mesh",
              .attach = "root",
              .settings = {
                  {"asset", ""},
                  {"color", troupe::Value::list({0.6901961F, 0.41568628F, 0.8509804F, 1.0F})},
                  {"visible", true},
                  {"collision", "none"},
                  {"layer", "default"},
              },
              .references = {{"asset", rt::Referent::model}},
          },
      },
      .fields = {
          {
              .name = "roam",
              .type = rt::Type(rt::Kind::float32).atLeast(0.0F).atMost(1000000.0F),
              .initial = 2.5F,
              .section = rt::Section::props,
              .doc = "How far from home it goes along each axis.",
              .unit = "m",
          },
          {
              .name = "home",
              .type = rt::Type(rt::Kind::vec3),
              .initial = troupe::Value::list({0.0F, 0.0F, 0.0F}),
              .section = rt::Section::state,
          },
          {
              .name = "goal",
              .type = rt::Type(rt::Kind::vec3),
              .initial = troupe::Value::list({0.0F, 0.0F, 0.0F}),
              .section = rt::Section::state,
          },
      },
      .timers = {{.name = "choose"}},
      .hooks = {
          .beginPlay = rt::hook<&Wanderer::beginPlay>,
          .tick = rt::tickOne<Wanderer>,
          .onTimer = rt::hook<&Wanderer::onTimer>,
      },
  });
  return info;
}
