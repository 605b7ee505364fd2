// Generated from vehicle.yaml. Edit that file, not this one.
#include <troupe/premade/vehicle.gen.hpp>

#include <troupe/world/dispatch.hpp>

#include "vehicles/vehicle.cpp"

namespace troupe::premade {

constinit const troupe::Text<128> Vehicle::Defaults_::prompt = "Drive";
constinit const float Vehicle::Defaults_::range = 3.0F;
constinit const float Vehicle::Defaults_::facingDegrees = 360.0F;
constinit const float Vehicle::Defaults_::topSpeed = 25.0F;
constinit const float Vehicle::Defaults_::acceleration = 7.0F;
constinit const float Vehicle::Defaults_::grip = 1.4F;
constinit const float Vehicle::Defaults_::steeringDegrees = 32.0F;
constinit const float Vehicle::Defaults_::suspensionTravel = 0.2F;
constinit const float Vehicle::Defaults_::suspensionHertz = 1.8F;
constinit const float Vehicle::Defaults_::mass = 1200.0F;
constinit const bool Vehicle::Defaults_::parkingBrake = true;
constinit const float Vehicle::Defaults_::recoverSeconds = 2.0F;
constinit const troupe::Name Vehicle::Defaults_::asset = "";
constinit const troupe::Name Vehicle::Defaults_::wheelAsset = "";
constinit const troupe::Color Vehicle::Defaults_::color = {0.8784314F, 0.28235295F, 0.23529412F, 1.0F};

// A tick inlines all that it can, and must not take this in.
TROUPE_NOINLINE const troupe::ClassInfo& Vehicle::classInfo() {
  namespace rt = troupe::detail;
  static const troupe::ClassInfo info(rt::ClassDefinition{
      .name = "Vehicle",
      .doc = "A car of 1.8 by 4 m, which faces its +Z. A character that interacts with it gets in, and the car is then its seat's pawn.\nThe input `move` steers to the right with x, and drives, brakes and reverses with y. `jump` is the handbrake, and\n`interact` or the signal `eject` gets the driver out.",
      .parent = &Super::classInfo(),
      .capacity = 32,
      .unattachableAs = "a dynamic body",
      .components = {
          {
              .name = "root",
              .type = "box",
              .settings = {
                  {"halfExtents", troupe::Value::list({0.9F, 0.3F, 2.0F})},
                  {"enabled", true},
                  {"collision", "block"},
                  {"layer", "default"},
                  {"body", "dynamic"},
                  {"gravityScale", 1.0F},
                  {"linearDamping", 0.0F},
                  {"angularDamping", 0.5F},
                  {"centreOfMass", troupe::Value::list({0.0F, -0.25F, 0.0F})},
                  {"friction", 0.2F},
                  {"restitution", 0.0F},
                  {"reportHits", true},
              },
              .bindings = {{"mass", "mass"}},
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
              .name = "seat",
              .type = "scene",
              .attach = "root",
              .settings = {{"offset", troupe::Value::list({0.0F, -0.55F, -0.3F})}},
          },
          {
              .name = "frontLeft",
              .type = "wheel",
              .attach = "root",
              .settings = {
                  {"radius", 0.35F},
                  {"dampingRatio", 0.5F},
                  {"enabled", true},
                  {"offset", troupe::Value::list({0.8F, -0.25F, 1.3F})},
              },
              .bindings = {
                  {"travel", "suspensionTravel"},
                  {"springHertz", "suspensionHertz"},
                  {"grip", "grip"},
                  {"steerDegrees", "leftDegrees"},
                  {"motorSpeed", "motorSpeed"},
                  {"motorForce", "motorForce"},
                  {"brakeForce", "brakeForce"},
              },
          },
          {
              .name = "frontRight",
              .type = "wheel",
              .attach = "root",
              .settings = {
                  {"radius", 0.35F},
                  {"dampingRatio", 0.5F},
                  {"enabled", true},
                  {"offset", troupe::Value::list({-0.8F, -0.25F, 1.3F})},
              },
              .bindings = {
                  {"travel", "suspensionTravel"},
                  {"springHertz", "suspensionHertz"},
                  {"grip", "grip"},
                  {"steerDegrees", "rightDegrees"},
                  {"motorSpeed", "motorSpeed"},
                  {"motorForce", "motorForce"},
                  {"brakeForce", "brakeForce"},
              },
          },
          {
              .name = "rearLeft",
              .type = "wheel",
              .attach = "root",
              .settings = {
                  {"radius", 0.35F},
                  {"dampingRatio", 0.5F},
                  {"enabled", true},
                  {"offset", troupe::Value::list({0.8F, -0.25F, -1.3F})},
              },
              .bindings = {
                  {"travel", "suspensionTravel"},
                  {"springHertz", "suspensionHertz"},
                  {"grip", "grip"},
                  {"motorSpeed", "motorSpeed"},
                  {"motorForce", "motorForce"},
                  {"brakeForce", "brakeForce"},
                  {"locked", "rearLocked"},
              },
          },
          {
              .name = "rearRight",
              .type = "wheel",
              .attach = "root",
              .settings = {
                  {"radius", 0.35F},
                  {"dampingRatio", 0.5F},
                  {"enabled", true},
                  {"offset", troupe::Value::list({-0.8F, -0.25F, -1.3F})},
              },
              .bindings = {
                  {"travel", "suspensionTravel"},
                  {"springHertz", "suspensionHertz"},
                  {"grip", "grip"},
                  {"motorSpeed", "motorSpeed"},
                  {"motorForce", "motorForce"},
                  {"brakeForce", "brakeForce"},
                  {"locked", "rearLocked"},
              },
          },
          {
              .name = "frontLeftLook",
              .type = "mesh",
              .attach = "frontLeft",
              .settings = {
                  {"color", troupe::Value::list({1.0F, 1.0F, 1.0F, 1.0F})},
                  {"visible", true},
                  {"collision", "none"},
                  {"layer", "default"},
              },
              .bindings = {{"asset", "wheelAsset"}},
              .references = {{"asset", rt::Referent::model}},
          },
          {
              .name = "frontRightLook",
              .type = "mesh",
              .attach = "frontRight",
              .settings = {
                  {"color", troupe::Value::list({1.0F, 1.0F, 1.0F, 1.0F})},
                  {"visible", true},
                  {"collision", "none"},
                  {"layer", "default"},
              },
              .bindings = {{"asset", "wheelAsset"}},
              .references = {{"asset", rt::Referent::model}},
          },
          {
              .name = "rearLeftLook",
              .type = "mesh",
              .attach = "rearLeft",
              .settings = {
                  {"color", troupe::Value::list({1.0F, 1.0F, 1.0F, 1.0F})},
                  {"visible", true},
                  {"collision", "none"},
                  {"layer", "default"},
              },
              .bindings = {{"asset", "wheelAsset"}},
              .references = {{"asset", rt::Referent::model}},
          },
          {
              .name = "rearRightLook",
              .type = "mesh",
              .attach = "rearRight",
              .settings = {
                  {"color", troupe::Value::list({1.0F, 1.0F, 1.0F, 1.0F})},
                  {"visible", true},
                  {"collision", "none"},
                  {"layer", "default"},
              },
              .bindings = {{"asset", "wheelAsset"}},
              .references = {{"asset", rt::Referent::model}},
          },
          {
              .name = "use",
              .type = "interactable",
              .bindings = {
                  {"prompt", "prompt"},
                  {"range", "range"},
                  {"facingDegrees", "facingDegrees"},
                  {"action", "action"},
                  {"once", "once"},
                  {"enabled", "vacant"},
              },
              .references = {{"action", rt::Referent::button}},
          },
      },
      .fields = {
          {
              .name = "prompt",
              .type = rt::Type::text(128),
              .initial = "Drive",
              .section = rt::Section::props,
              .doc = "What the HUD shows while it is in reach.",
          },
          {
              .name = "range",
              .type = rt::Type(rt::Kind::float32).atLeast(0.0F).atMost(1000000.0F),
              .initial = 3.0F,
              .section = rt::Section::props,
              .doc = "How far from the pawn's centre it may be.",
              .unit = "m",
          },
          {
              .name = "facingDegrees",
              .type = rt::Type(rt::Kind::float32).atLeast(0.0F).atMost(360.0F),
              .initial = 360.0F,
              .section = rt::Section::props,
              .doc = "The full angle of the cone in front of the pawn that it must be in.",
              .unit = "degrees",
          },
          Super::classInfo().definition().fields[3],
          Super::classInfo().definition().fields[4],
          {
              .name = "topSpeed",
              .type = rt::Type(rt::Kind::float32).atLeast(0.0F).atMost(1000.0F),
              .initial = 25.0F,
              .section = rt::Section::props,
              .doc = "In reverse, it has a third of that.",
              .unit = "m/s",
          },
          {
              .name = "acceleration",
              .type = rt::Type(rt::Kind::float32).atLeast(0.0F).atMost(1000.0F),
              .initial = 7.0F,
              .section = rt::Section::props,
              .doc = "As far as its tyres grip.",
              .unit = "m/s²",
          },
          {
              .name = "grip",
              .type = rt::Type(rt::Kind::float32).atLeast(0.0F).atMost(100.0F),
              .initial = 1.4F,
              .section = rt::Section::props,
              .doc = "How hard it can corner and brake, in multiples of gravity.",
          },
          {
              .name = "steeringDegrees",
              .type = rt::Type(rt::Kind::float32).atLeast(0.0F).atMost(60.0F),
              .initial = 32.0F,
              .section = rt::Section::props,
              .doc = "At speed, it steers only as far as its tyres grip.",
              .unit = "degrees",
          },
          {
              .name = "suspensionTravel",
              .type = rt::Type(rt::Kind::float32).atLeast(0.001F),
              .initial = 0.2F,
              .section = rt::Section::props,
              .doc = "How far a wheel can go up and down.",
              .unit = "m",
          },
          {
              .name = "suspensionHertz",
              .type = rt::Type(rt::Kind::float32).atLeast(0.0F).atMost(100.0F),
              .initial = 1.8F,
              .section = rt::Section::props,
              .doc = "How stiff its springs are.",
              .unit = "Hz",
          },
          {
              .name = "mass",
              .type = rt::Type(rt::Kind::float32).atLeast(0.001F).atMost(1000000.0F),
              .initial = 1200.0F,
              .section = rt::Section::props,
              .unit = "kg",
          },
          {
              .name = "parkingBrake",
              .type = rt::Type(rt::Kind::boolean),
              .initial = true,
              .section = rt::Section::props,
              .doc = "Whether it holds still without a driver. A trailer does not.",
          },
          {
              .name = "recoverSeconds",
              .type = rt::Type(rt::Kind::float32).atLeast(0.0F),
              .initial = 2.0F,
              .section = rt::Section::props,
              .doc = "How long a seat's vehicle lies helpless before it respawns; 0 is for ever.",
              .unit = "s",
          },
          {.name = "asset", .type = rt::Type(rt::Kind::name), .initial = "", .section = rt::Section::props},
          {.name = "wheelAsset", .type = rt::Type(rt::Kind::name), .initial = "", .section = rt::Section::props},
          {
              .name = "color",
              .type = rt::Type(rt::Kind::color),
              .initial = troupe::Value::list({0.8784314F, 0.28235295F, 0.23529412F, 1.0F}),
              .section = rt::Section::props,
          },
          {
              .name = "driver",
              .type = rt::Type::actor(),
              .initial = nullptr,
              .section = rt::Section::state,
              .doc = "The character that rides in it.",
          },
          {.name = "vacant", .type = rt::Type(rt::Kind::boolean), .initial = true, .section = rt::Section::state},
          {
              .name = "throttle",
              .type = rt::Type(rt::Kind::float32),
              .initial = 0.0F,
              .section = rt::Section::state,
              .doc = "From -1 to 1. Without a seat, a hook can drive by this and the next two.",
          },
          {
              .name = "steering",
              .type = rt::Type(rt::Kind::float32),
              .initial = 0.0F,
              .section = rt::Section::state,
              .doc = "From -1, which is full left, to 1.",
          },
          {.name = "handbrake", .type = rt::Type(rt::Kind::boolean), .initial = true, .section = rt::Section::state},
          {
              .name = "steered",
              .type = rt::Type(rt::Kind::float32),
              .initial = 0.0F,
              .section = rt::Section::state,
              .doc = "How far its wheels have followed the steering.",
          },
          {.name = "leftDegrees", .type = rt::Type(rt::Kind::float32), .initial = 0.0F, .section = rt::Section::state},
          {.name = "rightDegrees", .type = rt::Type(rt::Kind::float32), .initial = 0.0F, .section = rt::Section::state},
          {.name = "motorSpeed", .type = rt::Type(rt::Kind::float32), .initial = 0.0F, .section = rt::Section::state},
          {
              .name = "motorForce",
              .type = rt::Type(rt::Kind::float32).atLeast(0.0F),
              .initial = 0.0F,
              .section = rt::Section::state,
          },
          {
              .name = "brakeForce",
              .type = rt::Type(rt::Kind::float32).atLeast(0.0F),
              .initial = 0.0F,
              .section = rt::Section::state,
          },
          {.name = "rearLocked", .type = rt::Type(rt::Kind::boolean), .initial = true, .section = rt::Section::state},
      },
      .timers = {{.name = "recover"}},
      .signals = {"eject"},
      .events = {"entered", "exited"},
      .overlaps = rt::Presence::shape,
      .hooks = {
          .tick = rt::tickOne<Vehicle>,
          .endPlay = rt::hook<&Vehicle::endPlay>,
          .onInteract = rt::hook<&Vehicle::onInteract>,
          .onTimer = rt::hook<&Vehicle::onTimer>,
          .onSignal = rt::hook<&Vehicle::onSignal>,
      },
  });
  return info;
}

}  // namespace troupe::premade
