// Generated from physics_prop.yaml. Edit that file, not this one.
#include <troupe/premade/physics_prop.gen.hpp>

#include <troupe/world/dispatch.hpp>

namespace troupe::premade {

constinit const troupe::Name PhysicsProp::Defaults_::asset = "";
constinit const troupe::Color PhysicsProp::Defaults_::color = {0.78431374F, 0.57254905F, 0.30980393F, 1.0F};
constinit const float PhysicsProp::Defaults_::mass = 10.0F;
constinit const float PhysicsProp::Defaults_::friction = 0.5F;
constinit const float PhysicsProp::Defaults_::restitution = 0.0F;
constinit const float PhysicsProp::Defaults_::rollingResistance = 0.02F;

// A tick inlines all that it can, and must not take this in.
TROUPE_NOINLINE const troupe::ClassInfo& PhysicsProp::classInfo() {
  namespace rt = troupe::detail;
  static const troupe::ClassInfo info(rt::ClassDefinition{
      .name = "PhysicsProp",
      .doc = "A crate, a barrel or anything else that falls and can be pushed: a dynamic body with its asset's collider.\nWithout an asset, it is a cube of one metre that its scale can stretch.",
      .capacity = 256,
      .unattachableAs = "a dynamic body",
      .components = {
          {
              .name = "root",
              .type = "mesh",
              .settings = {
                  {"visible", true},
                  {"collision", "block"},
                  {"layer", "default"},
                  {"body", "dynamic"},
                  {"gravityScale", 1.0F},
                  {"linearDamping", 0.0F},
                  {"angularDamping", 0.05F},
                  {"reportHits", true},
              },
              .bindings = {
                  {"asset", "asset"},
                  {"color", "color"},
                  {"mass", "mass"},
                  {"friction", "friction"},
                  {"restitution", "restitution"},
                  {"rollingResistance", "rollingResistance"},
              },
              .references = {{"asset", rt::Referent::model}},
          },
      },
      .fields = {
          {.name = "asset", .type = rt::Type(rt::Kind::name), .initial = "", .section = rt::Section::props},
          {
              .name = "color",
              .type = rt::Type(rt::Kind::color),
              .initial = troupe::Value::list({0.78431374F, 0.57254905F, 0.30980393F, 1.0F}),
              .section = rt::Section::props,
          },
          {
              .name = "mass",
              .type = rt::Type(rt::Kind::float32).atLeast(0.001F),
              .initial = 10.0F,
              .section = rt::Section::props,
              .unit = "kg",
          },
          {
              .name = "friction",
              .type = rt::Type(rt::Kind::float32).atLeast(0.0F),
              .initial = 0.5F,
              .section = rt::Section::props,
          },
          {
              .name = "restitution",
              .type = rt::Type(rt::Kind::float32).atLeast(0.0F).atMost(1.0F),
              .initial = 0.0F,
              .section = rt::Section::props,
              .doc = "How much it bounces.",
          },
          {
              .name = "rollingResistance",
              .type = rt::Type(rt::Kind::float32).atLeast(0.0F),
              .initial = 0.02F,
              .section = rt::Section::props,
              .doc = "The share of its weight that resists rolling.",
          },
      },
      .overlaps = rt::Presence::shape,
  });
  return info;
}

}  // namespace troupe::premade
