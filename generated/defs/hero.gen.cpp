// Generated from hero.yaml. Edit that file, not this one.
#include "hero.gen.hpp"

#include <troupe/world/dispatch.hpp>

const troupe::ClassInfo& Hero::classInfo() {
  namespace rt = troupe::detail;
  static const troupe::ClassInfo info(rt::ClassDefinition{
      .name = "Hero",
      .doc = "The pawn of the third-person game.",
      .parent = &Super::classInfo(),
      .capacity = 64,
      .unattachableAs = "a character",
      .components = {
          {
              .name = "root",
              .type = "characterBody",
              .settings = {{"gravityScale", 1.0F}, {"layer", "pawn"}},
              .bindings = {
                  {"radius", "radius"},
                  {"height", "height"},
                  {"mass", "mass"},
                  {"walkSpeed", "walkSpeed"},
                  {"sprintSpeed", "sprintSpeed"},
                  {"jumpSpeed", "jumpSpeed"},
                  {"acceleration", "acceleration"},
                  {"deceleration", "deceleration"},
                  {"maxSlopeDegrees", "maxSlopeDegrees"},
                  {"stepHeight", "stepHeight"},
                  {"snapDistance", "snapDistance"},
                  {"enabled", "enabled"},
              },
          },
          {
              .name = "look",
              .type = "mesh",
              .attach = "root",
              .settings = {{"visible", true}, {"collision", "none"}, {"layer", "default"}},
              .bindings = {{"asset", "asset"}, {"color", "color"}},
              .references = {{"asset", rt::Referent::model}},
          },
      },
      .fields = {
          {
              .name = "respawnSeconds",
              .type = rt::Type(rt::Kind::float32).atLeast(0.0F),
              .initial = 2.0F,
              .section = rt::Section::props,
              .doc = "How long it stays dead.",
              .unit = "s",
          },
          {
              .name = "radius",
              .type = rt::Type(rt::Kind::float32).atLeast(0.001F),
              .initial = 0.35F,
              .section = rt::Section::props,
              .unit = "m",
          },
          {
              .name = "height",
              .type = rt::Type(rt::Kind::float32).atLeast(0.001F),
              .initial = 1.8F,
              .section = rt::Section::props,
              .unit = "m",
          },
          {
              .name = "mass",
              .type = rt::Type(rt::Kind::float32).atLeast(0.001F),
              .initial = 80.0F,
              .section = rt::Section::props,
              .unit = "kg",
          },
          {
              .name = "walkSpeed",
              .type = rt::Type(rt::Kind::float32).atLeast(0.0F),
              .initial = 3.2F,
              .section = rt::Section::props,
              .unit = "m/s",
          },
          {
              .name = "sprintSpeed",
              .type = rt::Type(rt::Kind::float32).atLeast(0.0F),
              .initial = 6.0F,
              .section = rt::Section::props,
              .unit = "m/s",
          },
          {
              .name = "jumpSpeed",
              .type = rt::Type(rt::Kind::float32).atLeast(0.0F),
              .initial = 6.0F,
              .section = rt::Section::props,
              .unit = "m/s",
          },
          {
              .name = "acceleration",
              .type = rt::Type(rt::Kind::float32).atLeast(0.0F),
              .initial = 10.0F,
              .section = rt::Section::props,
              .unit = "m/s²",
          },
          {
              .name = "deceleration",
              .type = rt::Type(rt::Kind::float32).atLeast(0.0F),
              .initial = 14.0F,
              .section = rt::Section::props,
              .unit = "m/s²",
          },
          {
              .name = "maxSlopeDegrees",
              .type = rt::Type(rt::Kind::float32).atLeast(0.0F).atMost(89.0F),
              .initial = 45.0F,
              .section = rt::Section::props,
              .doc = "The steepest ground that it can stand on.",
              .unit = "degrees",
          },
          {
              .name = "stepHeight",
              .type = rt::Type(rt::Kind::float32).atLeast(0.0F),
              .initial = 0.4F,
              .section = rt::Section::props,
              .doc = "The highest step that it walks up.",
              .unit = "m",
          },
          {
              .name = "snapDistance",
              .type = rt::Type(rt::Kind::float32).atLeast(0.0F),
              .initial = 0.5F,
              .section = rt::Section::props,
              .doc = "The deepest drop that it walks down without falling.",
              .unit = "m",
          },
          {
              .name = "enabled",
              .type = rt::Type(rt::Kind::boolean),
              .initial = true,
              .section = rt::Section::props,
              .doc = "If false, it neither moves nor blocks, and it can be attached.",
          },
          {.name = "asset", .type = rt::Type(rt::Kind::name), .initial = "", .section = rt::Section::props},
          {
              .name = "color",
              .type = rt::Type(rt::Kind::color),
              .initial = troupe::Value::list({0.18431373F, 0.49803922F, 0.8784314F, 1.0F}),
              .section = rt::Section::props,
          },
      },
      .timers = {{.name = "respawn"}},
      .health = 100.0F,
      .overlaps = rt::Presence::shape,
  });
  return info;
}
