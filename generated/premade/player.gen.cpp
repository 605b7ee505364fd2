// Generated from player.yaml. Edit that file, not this one.
#include <troupe/premade/player.gen.hpp>

#include <troupe/world/dispatch.hpp>

#include "player.cpp"

namespace troupe::premade {

const troupe::ClassInfo& Player::classInfo() {
  namespace rt = troupe::detail;
  static const troupe::ClassInfo info(rt::ClassDefinition{
      .name = "Player",
      .doc = "The default pawn. It walks, sprints and jumps by its seat's input, and faces the way that it is steered.\nWhen it dies it stands still, and after a while respawns at a PlayerStart.",
      .capacity = 64,
      .components = {
          {
              .name = "root",
              .type = "characterBody",
              .settings = {{"gravityScale", 1.0F}, {"enabled", true}, {"layer", "pawn"}},
              .bindings = {
                  {"radius", "radius"},
                  {"height", "height"},
                  {"walkSpeed", "walkSpeed"},
                  {"sprintSpeed", "sprintSpeed"},
                  {"jumpSpeed", "jumpSpeed"},
                  {"acceleration", "acceleration"},
                  {"deceleration", "deceleration"},
                  {"maxSlopeDegrees", "maxSlopeDegrees"},
                  {"stepHeight", "stepHeight"},
                  {"snapDistance", "snapDistance"},
              },
          },
      },
      .fields = {
          {
              .name = "respawnSeconds",
              .type = rt::Type(rt::Kind::float32).atLeast(0.0F),
              .initial = 2.0F,
              .section = rt::Section::props,
              .doc = "How long it stays dead.",
          },
          {
              .name = "radius",
              .type = rt::Type(rt::Kind::float32).atLeast(0.001F),
              .initial = 0.35F,
              .section = rt::Section::props,
              .doc = "In metres.",
          },
          {
              .name = "height",
              .type = rt::Type(rt::Kind::float32).atLeast(0.001F),
              .initial = 1.8F,
              .section = rt::Section::props,
              .doc = "In metres.",
          },
          {
              .name = "walkSpeed",
              .type = rt::Type(rt::Kind::float32).atLeast(0.0F),
              .initial = 3.2F,
              .section = rt::Section::props,
              .doc = "In metres a second.",
          },
          {
              .name = "sprintSpeed",
              .type = rt::Type(rt::Kind::float32).atLeast(0.0F),
              .initial = 6.0F,
              .section = rt::Section::props,
              .doc = "In metres a second.",
          },
          {
              .name = "jumpSpeed",
              .type = rt::Type(rt::Kind::float32).atLeast(0.0F),
              .initial = 6.0F,
              .section = rt::Section::props,
              .doc = "In metres a second.",
          },
          {
              .name = "acceleration",
              .type = rt::Type(rt::Kind::float32).atLeast(0.0F),
              .initial = 10.0F,
              .section = rt::Section::props,
              .doc = "In metres a second squared.",
          },
          {
              .name = "deceleration",
              .type = rt::Type(rt::Kind::float32).atLeast(0.0F),
              .initial = 14.0F,
              .section = rt::Section::props,
              .doc = "In metres a second squared.",
          },
          {
              .name = "maxSlopeDegrees",
              .type = rt::Type(rt::Kind::float32).atLeast(0.0F).atMost(89.0F),
              .initial = 45.0F,
              .section = rt::Section::props,
              .doc = "The steepest ground that it can stand on.",
          },
          {
              .name = "stepHeight",
              .type = rt::Type(rt::Kind::float32).atLeast(0.0F),
              .initial = 0.4F,
              .section = rt::Section::props,
              .doc = "The highest step that it walks up in metres.",
          },
          {
              .name = "snapDistance",
              .type = rt::Type(rt::Kind::float32).atLeast(0.0F),
              .initial = 0.5F,
              .section = rt::Section::props,
              .doc = "The deepest drop that it walks down without falling in metres.",
          },
      },
      .timers = {{.name = "respawn"}},
      .health = 100.0F,
      .overlaps = rt::Presence::shape,
      .hooks = {
          .tick = rt::tickLoop<Player>,
          .onDeath = rt::hook<&Player::onDeath>,
          .onTimer = rt::hook<&Player::onTimer>,
      },
  });
  return info;
}

}  // namespace troupe::premade
