// Generated from player.yaml. Edit that file, not this one.
#include <troupe/premade/player.gen.hpp>

#include <troupe/world/dispatch.hpp>

#include "player.cpp"

namespace troupe::premade {

constinit const float Player::Defaults_::respawnSeconds = 2.0F;
constinit const float Player::Defaults_::radius = 0.35F;
constinit const float Player::Defaults_::height = 1.8F;
constinit const float Player::Defaults_::mass = 80.0F;
constinit const float Player::Defaults_::walkSpeed = 3.2F;
constinit const float Player::Defaults_::sprintSpeed = 6.0F;
constinit const float Player::Defaults_::jumpSpeed = 6.0F;
constinit const float Player::Defaults_::acceleration = 10.0F;
constinit const float Player::Defaults_::deceleration = 14.0F;
constinit const float Player::Defaults_::maxSlopeDegrees = 45.0F;
constinit const float Player::Defaults_::stepHeight = 0.4F;
constinit const float Player::Defaults_::snapDistance = 0.5F;
constinit const bool Player::Defaults_::enabled = true;
constinit const troupe::Name Player::Defaults_::asset = "";
constinit const troupe::Color Player::Defaults_::color = {0.24705882F, 0.654902F, 0.8392157F, 1.0F};

// A tick inlines all that it can, and must not take this in.
TROUPE_NOINLINE const troupe::ClassInfo& Player::classInfo() {
  namespace rt = troupe::detail;
  static const troupe::ClassInfo info(rt::ClassDefinition{
      .name = "Player",
      .doc = "The default pawn. It walks, sprints and jumps by its seat's input, and faces the way that it is steered.\nWhen it dies it stands still, and after a while respawns at its checkpoint or a PlayerStart.",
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
              .initial = troupe::Value::list({0.24705882F, 0.654902F, 0.8392157F, 1.0F}),
              .section = rt::Section::props,
          },
      },
      .timers = {{.name = "respawn"}},
      .health = 100.0F,
      .overlaps = rt::Presence::shape,
      .hooks = {
          .tick = rt::tickOne<Player>,
          .onDeath = rt::hook<&Player::onDeath>,
          .onTimer = rt::hook<&Player::onTimer>,
      },
  });
  return info;
}

}  // namespace troupe::premade
