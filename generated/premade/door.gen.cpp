// Generated from door.yaml. Edit that file, not this one.
#include <troupe/premade/door.gen.hpp>

#include <troupe/world/dispatch.hpp>

#include "door.cpp"

namespace troupe::premade {

constinit const troupe::Text<128> Door::Defaults_::prompt = "Open";
constinit const troupe::Vec3 Door::Defaults_::openOffset = {0.0F, 2.4F, 0.0F};
constinit const float Door::Defaults_::seconds = 1.0F;
constinit const troupe::Name Door::Defaults_::lockedBy = "";
constinit const troupe::Text<128> Door::Defaults_::lockedMessage = "It is locked.";
constinit const float Door::Defaults_::autoClose = 0.0F;
constinit const troupe::Vec3 Door::Defaults_::halfExtents = {1.0F, 1.2F, 0.1F};
constinit const troupe::Name Door::Defaults_::asset = "";
constinit const troupe::Color Door::Defaults_::color = {0.6627451F, 0.44313726F, 0.23529412F, 1.0F};

// A tick inlines all that it can, and must not take this in.
TROUPE_NOINLINE const troupe::ClassInfo& Door::classInfo() {
  namespace rt = troupe::detail;
  static const troupe::ClassInfo info(rt::ClassDefinition{
      .name = "Door",
      .doc = "A sliding door, which interacting opens or closes.\nIt moves evenly, reverses from where it is, and opens again rather than close on a character. It emits `opened` and\n`closed` as it arrives. Reach is measured from its closed place. Its signals ignore the lock.",
      .parent = &Super::classInfo(),
      .capacity = 256,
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
              .name = "use",
              .type = "interactable",
              .settings = {{"enabled", true}},
              .bindings = {
                  {"prompt", "prompt"},
                  {"range", "range"},
                  {"facingDegrees", "facingDegrees"},
                  {"action", "action"},
                  {"once", "once"},
                  {"reachOffset", "wayBack"},
              },
              .references = {{"action", rt::Referent::button}},
          },
      },
      .fields = {
          {
              .name = "prompt",
              .type = rt::Type::text(128),
              .initial = "Open",
              .section = rt::Section::props,
              .doc = "What the HUD shows while it is in reach.",
          },
          Super::classInfo().definition().fields[1],
          Super::classInfo().definition().fields[2],
          Super::classInfo().definition().fields[3],
          Super::classInfo().definition().fields[4],
          {
              .name = "openOffset",
              .type = rt::Type(rt::Kind::vec3).atLeast(-1000000.0F).atMost(1000000.0F),
              .initial = troupe::Value::list({0.0F, 2.4F, 0.0F}),
              .section = rt::Section::props,
              .doc = "How far it slides, in its own axes.",
              .unit = "m",
          },
          {
              .name = "seconds",
              .type = rt::Type(rt::Kind::float32).atLeast(0.0F),
              .initial = 1.0F,
              .section = rt::Section::props,
              .doc = "How long that takes.",
              .unit = "s",
          },
          {
              .name = "lockedBy",
              .type = rt::Type::itemName(),
              .initial = "",
              .section = rt::Section::props,
              .doc = "An item that the seat must have, and keeps. Without it, the door emits `locked`.",
          },
          {
              .name = "lockedMessage",
              .type = rt::Type::text(128),
              .initial = "It is locked.",
              .section = rt::Section::props,
              .doc = "What the HUD then says.",
          },
          {
              .name = "autoClose",
              .type = rt::Type(rt::Kind::float32).atLeast(0.0F),
              .initial = 0.0F,
              .section = rt::Section::props,
              .doc = "How long it stays fully open; 0 is for ever.",
              .unit = "s",
          },
          {
              .name = "halfExtents",
              .type = rt::Type(rt::Kind::vec3).atLeast(0.001F),
              .initial = troupe::Value::list({1.0F, 1.2F, 0.1F}),
              .section = rt::Section::props,
              .doc = "Half its size along each axis.",
              .unit = "m",
          },
          {.name = "asset", .type = rt::Type(rt::Kind::name), .initial = "", .section = rt::Section::props},
          {
              .name = "color",
              .type = rt::Type(rt::Kind::color),
              .initial = troupe::Value::list({0.6627451F, 0.44313726F, 0.23529412F, 1.0F}),
              .section = rt::Section::props,
          },
          {
              .name = "opening",
              .type = rt::Type(rt::Kind::boolean),
              .initial = false,
              .section = rt::Section::state,
              .doc = "Whether it is open, or on its way there.",
          },
          {
              .name = "travelled",
              .type = rt::Type(rt::Kind::int64),
              .initial = 0,
              .section = rt::Section::state,
              .doc = "How many steps it is from closed.",
          },
          {
              .name = "closedAt",
              .type = rt::Type(rt::Kind::vec3),
              .initial = troupe::Value::list({0.0F, 0.0F, 0.0F}),
              .section = rt::Section::state,
          },
          {
              .name = "wayBack",
              .type = rt::Type(rt::Kind::vec3).atLeast(-1000000.0F).atMost(1000000.0F),
              .initial = troupe::Value::list({0.0F, 0.0F, 0.0F}),
              .section = rt::Section::state,
              .doc = "From where it is to its closed place, in its own axes.",
          },
      },
      .timers = {{.name = "slide"}, {.name = "autoClose"}},
      .signals = {"open", "close", "toggle"},
      .events = {"opened", "closed", "locked"},
      .hooks = {
          .onInteract = rt::hook<&Door::onInteract>,
          .onTimer = rt::hook<&Door::onTimer>,
          .onSignal = rt::hook<&Door::onSignal>,
      },
  });
  return info;
}

}  // namespace troupe::premade
