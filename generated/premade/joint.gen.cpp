// Generated from joint.yaml. Edit that file, not this one.
#include <troupe/premade/joint.gen.hpp>

#include <troupe/world/dispatch.hpp>

namespace troupe::premade {

constinit const troupe::premade::Joint::Kind Joint::Defaults_::kind = troupe::premade::Joint::Kind::ball;
constinit const troupe::ActorId Joint::Defaults_::first = {};
constinit const troupe::ActorId Joint::Defaults_::second = {};
constinit const troupe::Vec3 Joint::Defaults_::firstOffset = {0.0F, 0.0F, 0.0F};
constinit const std::optional<troupe::Vec2> Joint::Defaults_::limits = std::nullopt;
constinit const std::optional<troupe::Vec2> Joint::Defaults_::twistLimits = std::nullopt;
constinit const float Joint::Defaults_::motorSpeed = 0.0F;
constinit const float Joint::Defaults_::motorForce = 0.0F;
constinit const float Joint::Defaults_::springTarget = 0.0F;
constinit const float Joint::Defaults_::springStiffness = 0.0F;
constinit const float Joint::Defaults_::springDamping = 0.0F;
constinit const std::optional<float> Joint::Defaults_::breakForce = std::nullopt;
constinit const std::optional<float> Joint::Defaults_::breakTorque = std::nullopt;
constinit const bool Joint::Defaults_::collide = false;

// A tick inlines all that it can, and must not take this in.
TROUPE_NOINLINE const troupe::ClassInfo& Joint::classInfo() {
  namespace rt = troupe::detail;
  static const troupe::ClassInfo info(rt::ClassDefinition{
      .name = "Joint",
      .doc = "Holds two bodies together, or one to the world. Its position is the anchor, and its own +Y the axis.\nAngles and distances are of `first` against `second`, and 0 as they were placed. It ends with either body.",
      .parent = &Super::classInfo(),
      .capacity = 128,
      .components = {
          {
              .name = "root",
              .type = "joint",
              .bindings = {
                  {"kind", "kind"},
                  {"first", "first"},
                  {"second", "second"},
                  {"firstOffset", "firstOffset"},
                  {"limits", "limits"},
                  {"twistLimits", "twistLimits"},
                  {"motorSpeed", "motorSpeed"},
                  {"motorForce", "motorForce"},
                  {"springTarget", "springTarget"},
                  {"springStiffness", "springStiffness"},
                  {"springDamping", "springDamping"},
                  {"breakForce", "breakForce"},
                  {"breakTorque", "breakTorque"},
                  {"collide", "collide"},
                  {"enabled", "enabled"},
              },
          },
      },
      .fields = {
          Super::classInfo().definition().fields[0],
          {
              .name = "kind",
              .type = rt::Type::enumeration({
                  {.name = "ball"},
                  {.name = "hinge"},
                  {.name = "slider"},
                  {.name = "fixed"},
                  {.name = "distance"},
              }),
              .initial = "ball",
              .section = rt::Section::props,
          },
          {
              .name = "first",
              .type = rt::Type::actor(),
              .initial = nullptr,
              .section = rt::Section::props,
              .doc = "A body.",
              .required = true,
          },
          {
              .name = "second",
              .type = rt::Type::actor(),
              .initial = nullptr,
              .section = rt::Section::props,
              .doc = "Another body. Null is the world.",
          },
          {
              .name = "firstOffset",
              .type = rt::Type(rt::Kind::vec3).atLeast(-1000000.0F).atMost(1000000.0F),
              .initial = troupe::Value::list({0.0F, 0.0F, 0.0F}),
              .section = rt::Section::props,
              .doc = "Where a distance joint holds `first`, in that actor's space.",
              .unit = "m",
          },
          {
              .name = "limits",
              .type = rt::Type(rt::Kind::vec2).atLeast(-1000000.0F).atMost(1000000.0F).orNull(),
              .initial = nullptr,
              .section = rt::Section::props,
              .doc = "`[min, max]` in degrees or metres. For a ball joint, the max is the angle of a cone.",
          },
          {
              .name = "twistLimits",
              .type = rt::Type(rt::Kind::vec2).atLeast(-180.0F).atMost(180.0F).orNull(),
              .initial = nullptr,
              .section = rt::Section::props,
              .doc = "`[min, max]` about the axis of a ball joint.",
              .unit = "degrees",
          },
          {
              .name = "motorSpeed",
              .type = rt::Type(rt::Kind::float32),
              .initial = 0.0F,
              .section = rt::Section::props,
              .doc = "Degrees or metres a second.",
          },
          {
              .name = "motorForce",
              .type = rt::Type(rt::Kind::float32).atLeast(0.0F),
              .initial = 0.0F,
              .section = rt::Section::props,
              .doc = "The motor's greatest torque in N·m, or force in N. With 0, it is off.",
          },
          {
              .name = "springTarget",
              .type = rt::Type(rt::Kind::float32),
              .initial = 0.0F,
              .section = rt::Section::props,
              .doc = "The degrees or metres at which the spring is slack.",
          },
          {
              .name = "springStiffness",
              .type = rt::Type(rt::Kind::float32).atLeast(0.0F),
              .initial = 0.0F,
              .section = rt::Section::props,
              .doc = "N·m a radian, or N a metre.",
          },
          {
              .name = "springDamping",
              .type = rt::Type(rt::Kind::float32).atLeast(0.0F),
              .initial = 0.0F,
              .section = rt::Section::props,
              .doc = "The same for each radian or metre a second.",
          },
          {
              .name = "breakForce",
              .type = rt::Type(rt::Kind::float32).atLeast(0.0F).orNull(),
              .initial = nullptr,
              .section = rt::Section::props,
              .doc = "Beyond it, the joint emits `broke` and ends.",
              .unit = "N",
          },
          {
              .name = "breakTorque",
              .type = rt::Type(rt::Kind::float32).atLeast(0.0F).orNull(),
              .initial = nullptr,
              .section = rt::Section::props,
              .unit = "N·m",
          },
          {
              .name = "collide",
              .type = rt::Type(rt::Kind::boolean),
              .initial = false,
              .section = rt::Section::props,
              .doc = "Whether the two still collide.",
          },
      },
      .signals = {"enable", "disable"},
      .events = {"broke"},
  });
  return info;
}

}  // namespace troupe::premade
