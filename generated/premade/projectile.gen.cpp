// Generated from projectile.yaml. Edit that file, not this one.
#include <troupe/premade/projectile.gen.hpp>

#include <troupe/world/dispatch.hpp>

#include "projectile.cpp"

namespace troupe::premade {

constinit const float Projectile::Defaults_::speed = 20.0F;
constinit const float Projectile::Defaults_::gravityScale = 0.0F;
constinit const std::int32_t Projectile::Defaults_::bounces = 0;
constinit const float Projectile::Defaults_::bounciness = 0.6F;
constinit const bool Projectile::Defaults_::enabled = true;
constinit const float Projectile::Defaults_::radius = 0.1F;
constinit const float Projectile::Defaults_::damage = 10.0F;
constinit const troupe::Name Projectile::Defaults_::type = "";
constinit const troupe::Name Projectile::Defaults_::asset = "";
constinit const troupe::Color Projectile::Defaults_::color = {1.0F, 0.47843137F, 0.27058825F, 1.0F};

// A tick inlines all that it can, and must not take this in.
TROUPE_NOINLINE const troupe::ClassInfo& Projectile::classInfo() {
  namespace rt = troupe::detail;
  static const troupe::ClassInfo info(rt::ClassDefinition{
      .name = "Projectile",
      .doc = "Flies along its facing, unless it was given a velocity, and damages what it hits.\nIt passes its owner, its instigator and other projectiles, and ends when it hits something with health or has no bounce left.",
      .capacity = 256,
      .components = {
          {
              .name = "root",
              .type = "sphere",
              .settings = {{"enabled", true}, {"collision", "none"}, {"layer", "projectile"}},
              .bindings = {{"radius", "radius"}},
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
              .name = "flight",
              .type = "projectileMovement",
              .bindings = {
                  {"speed", "speed"},
                  {"gravityScale", "gravityScale"},
                  {"bounces", "bounces"},
                  {"bounciness", "bounciness"},
                  {"enabled", "enabled"},
              },
          },
      },
      .fields = {
          {
              .name = "speed",
              .type = rt::Type(rt::Kind::float32).atLeast(0.0F),
              .initial = 20.0F,
              .section = rt::Section::props,
              .unit = "m/s",
          },
          {
              .name = "gravityScale",
              .type = rt::Type(rt::Kind::float32),
              .initial = 0.0F,
              .section = rt::Section::props,
              .doc = "Multiplies gravity.",
          },
          {
              .name = "bounces",
              .type = rt::Type(rt::Kind::int32).atLeast(0),
              .initial = 0,
              .section = rt::Section::props,
              .doc = "How often it bounces.",
          },
          {
              .name = "bounciness",
              .type = rt::Type(rt::Kind::float32).atLeast(0.0F).atMost(1.0F),
              .initial = 0.6F,
              .section = rt::Section::props,
              .doc = "The share of its speed into a surface that a bounce gives back.",
          },
          {
              .name = "enabled",
              .type = rt::Type(rt::Kind::boolean),
              .initial = true,
              .section = rt::Section::props,
              .doc = "Whether it flies.",
          },
          {
              .name = "radius",
              .type = rt::Type(rt::Kind::float32).atLeast(0.001F),
              .initial = 0.1F,
              .section = rt::Section::props,
              .unit = "m",
          },
          {
              .name = "damage",
              .type = rt::Type(rt::Kind::float32).atLeast(0.0F),
              .initial = 10.0F,
              .section = rt::Section::props,
              .doc = "Dealt as the causer, in the name of its instigator.",
              .unit = "health",
          },
          {
              .name = "type",
              .type = rt::Type(rt::Kind::name),
              .initial = "",
              .section = rt::Section::props,
              .doc = "The type of the damage.",
          },
          {.name = "asset", .type = rt::Type(rt::Kind::name), .initial = "", .section = rt::Section::props},
          {
              .name = "color",
              .type = rt::Type(rt::Kind::color),
              .initial = troupe::Value::list({1.0F, 0.47843137F, 0.27058825F, 1.0F}),
              .section = rt::Section::props,
          },
      },
      .lifeSpan = 5.0F,
      .hooks = {
          .onHit = rt::hook<&Projectile::onHit>,
      },
  });
  return info;
}

}  // namespace troupe::premade
