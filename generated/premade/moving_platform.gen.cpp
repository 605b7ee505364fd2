// Generated from moving_platform.yaml. Edit that file, not this one.
#include <troupe/premade/moving_platform.gen.hpp>

#include <troupe/world/dispatch.hpp>

#include "moving_platform.cpp"

namespace troupe::premade {

constinit const troupe::List<troupe::Vec3, 16> MovingPlatform::Defaults_::points = {};
constinit const float MovingPlatform::Defaults_::speed = 2.0F;
constinit const float MovingPlatform::Defaults_::waitSeconds = 0.0F;
constinit const troupe::premade::MovingPlatform::Mode MovingPlatform::Defaults_::mode = troupe::premade::MovingPlatform::Mode::pingPong;
constinit const bool MovingPlatform::Defaults_::enabled = true;
constinit const troupe::Vec3 MovingPlatform::Defaults_::halfExtents = {1.0F, 0.1F, 1.0F};
constinit const troupe::Name MovingPlatform::Defaults_::asset = "";
constinit const troupe::Color MovingPlatform::Defaults_::color = {0.35686275F, 0.56078434F, 0.8392157F, 1.0F};

// A tick inlines all that it can, and must not take this in.
TROUPE_NOINLINE const troupe::ClassInfo& MovingPlatform::classInfo() {
  namespace rt = troupe::detail;
  static const troupe::ClassInfo info(rt::ClassDefinition{
      .name = "MovingPlatform",
      .doc = "A box that travels along a path, and carries characters and bodies.\nThe path is the place where it began play, and then each of `points`. It emits `arrived` at the path's end.",
      .capacity = 64,
      .components = {
          {
              .name = "root",
              .type = "box",
              .settings = {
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
              .bindings = {{"halfExtents", "halfExtents"}},
          },
          {
              .name = "look",
              .type = "mesh",
              .attach = "root",
              .settings = {{"visible", true}, {"collision", "none"}, {"layer", "default"}},
              .bindings = {{"asset", "asset"}, {"color", "color"}},
              .references = {{"asset", rt::Referent::model}},
          },
          {
              .name = "path",
              .type = "waypointMovement",
              .bindings = {
                  {"points", "points"},
                  {"speed", "speed"},
                  {"waitSeconds", "waitSeconds"},
                  {"mode", "mode"},
                  {"enabled", "enabled"},
              },
          },
      },
      .fields = {
          {
              .name = "points",
              .type = rt::Type::list(rt::Type(rt::Kind::vec3).atLeast(-1000000.0F).atMost(1000000.0F), 16),
              .initial = troupe::Value::list({}),
              .section = rt::Section::props,
              .doc = "Offsets from where it began, in world axes.",
              .unit = "m",
          },
          {
              .name = "speed",
              .type = rt::Type(rt::Kind::float32).atLeast(0.0F),
              .initial = 2.0F,
              .section = rt::Section::props,
              .unit = "m/s",
          },
          {
              .name = "waitSeconds",
              .type = rt::Type(rt::Kind::float32).atLeast(0.0F),
              .initial = 0.0F,
              .section = rt::Section::props,
              .doc = "How long it waits at each point.",
              .unit = "s",
          },
          {
              .name = "mode",
              .type = rt::Type::enumeration({{.name = "pingPong"}, {.name = "loop"}, {.name = "once"}}),
              .initial = "pingPong",
              .section = rt::Section::props,
          },
          {
              .name = "enabled",
              .type = rt::Type(rt::Kind::boolean),
              .initial = true,
              .section = rt::Section::props,
              .doc = "Whether it moves. The signals `start` and `stop` set it.",
          },
          {
              .name = "halfExtents",
              .type = rt::Type(rt::Kind::vec3).atLeast(0.001F),
              .initial = troupe::Value::list({1.0F, 0.1F, 1.0F}),
              .section = rt::Section::props,
              .doc = "Half its size along each axis.",
              .unit = "m",
          },
          {.name = "asset", .type = rt::Type(rt::Kind::name), .initial = "", .section = rt::Section::props},
          {
              .name = "color",
              .type = rt::Type(rt::Kind::color),
              .initial = troupe::Value::list({0.35686275F, 0.56078434F, 0.8392157F, 1.0F}),
              .section = rt::Section::props,
          },
      },
      .signals = {"start", "stop"},
      .events = {"arrived"},
      .hooks = {
          .onSignal = rt::hook<&MovingPlatform::onSignal>,
      },
  });
  return info;
}

}  // namespace troupe::premade
