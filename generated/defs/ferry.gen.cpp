// Generated from ferry.yaml. Edit that file, not this one.
#include "ferry.gen.hpp"

#include <troupe/world/dispatch.hpp>

constinit const bool Ferry::Defaults_::going = false;
constinit const troupe::List<troupe::Vec3, 4> Ferry::Defaults_::points = {};
constinit const float Ferry::Defaults_::speed = 2.0F;
constinit const float Ferry::Defaults_::degreesPerSecond = 45.0F;

// A tick inlines all that it can, and must not take this in.
TROUPE_NOINLINE const troupe::ClassInfo& Ferry::classInfo() {
  namespace rt = troupe::detail;
  static const troupe::ClassInfo info(rt::ClassDefinition{
      .name = "Ferry",
      .doc = "A platform that turns as it travels, once it is set going.",
      .capacity = 256,
      .components = {
          {
              .name = "root",
              .type = "box",
              .settings = {
                  {"halfExtents", troupe::Value::list({1.5F, 0.1F, 1.5F})},
                  {"enabled", true},
                  {"collision", "block"},
                  {"layer", "default"},
                  {"body", "kinematic"},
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
                  {"color", troupe::Value::list({0.35686275F, 0.56078434F, 0.8392157F, 1.0F})},
                  {"visible", true},
                  {"collision", "none"},
                  {"layer", "default"},
              },
              .references = {{"asset", rt::Referent::model}},
          },
          {
              .name = "path",
              .type = "waypointMovement",
              .settings = {{"waitSeconds", 0.0F}, {"mode", "once"}},
              .bindings = {{"points", "points"}, {"speed", "speed"}, {"enabled", "going"}},
          },
          {
              .name = "spin",
              .type = "rotatingMovement",
              .settings = {{"axis", troupe::Value::list({0.0F, 1.0F, 0.0F})}},
              .bindings = {{"degreesPerSecond", "degreesPerSecond"}, {"enabled", "going"}},
          },
      },
      .fields = {
          {.name = "going", .type = rt::Type(rt::Kind::boolean), .initial = false, .section = rt::Section::props},
          {
              .name = "points",
              .type = rt::Type::list(rt::Type(rt::Kind::vec3), 4),
              .initial = troupe::Value::list({}),
              .section = rt::Section::props,
              .doc = "Its path, as offsets from where it starts.",
          },
          {
              .name = "speed",
              .type = rt::Type(rt::Kind::float32).atLeast(0.0F),
              .initial = 2.0F,
              .section = rt::Section::props,
              .doc = "In metres a second.",
          },
          {
              .name = "degreesPerSecond",
              .type = rt::Type(rt::Kind::float32),
              .initial = 45.0F,
              .section = rt::Section::props,
          },
      },
      .events = {"arrived"},
  });
  return info;
}
