// Generated from interactable.yaml. Edit that file, not this one.
#include <troupe/premade/interactable.gen.hpp>

#include <troupe/world/dispatch.hpp>

#include "interactable.cpp"

namespace troupe::premade {

constinit const troupe::Text<128> Interactable::Defaults_::prompt = "Use";
constinit const float Interactable::Defaults_::range = 2.0F;
constinit const float Interactable::Defaults_::facingDegrees = 150.0F;
constinit const troupe::Name Interactable::Defaults_::action = "interact";
constinit const bool Interactable::Defaults_::once = false;

// A tick inlines all that it can, and must not take this in.
TROUPE_NOINLINE const troupe::ClassInfo& Interactable::classInfo() {
  namespace rt = troupe::detail;
  static const troupe::ClassInfo info(rt::ClassDefinition{
      .name = "Interactable",
      .doc = "Something to use: the nearest in a living pawn's reach shows its prompt, and gets `onInteract` at a press of the button.\nExtend it, add the `interactable` component to a class of your own, or connect its `interact` event in a level.",
      .capacity = 256,
      .components = {
          {.name = "root", .type = "scene"},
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
              },
              .references = {{"action", rt::Referent::button}},
          },
      },
      .fields = {
          {
              .name = "prompt",
              .type = rt::Type::text(128),
              .initial = "Use",
              .section = rt::Section::props,
              .doc = "What the HUD shows while it is in reach.",
          },
          {
              .name = "range",
              .type = rt::Type(rt::Kind::float32).atLeast(0.0F).atMost(1000000.0F),
              .initial = 2.0F,
              .section = rt::Section::props,
              .doc = "How far from the pawn's centre it may be.",
              .unit = "m",
          },
          {
              .name = "facingDegrees",
              .type = rt::Type(rt::Kind::float32).atLeast(0.0F).atMost(360.0F),
              .initial = 150.0F,
              .section = rt::Section::props,
              .doc = "The full angle of the cone in front of the pawn that it must be in.",
              .unit = "degrees",
          },
          {
              .name = "action",
              .type = rt::Type(rt::Kind::name),
              .initial = "interact",
              .section = rt::Section::props,
              .doc = "The button that uses it.",
          },
          {
              .name = "once",
              .type = rt::Type(rt::Kind::boolean),
              .initial = false,
              .section = rt::Section::props,
              .doc = "Whether it is out of reach for good after one use.",
          },
      },
  });
  return info;
}

}  // namespace troupe::premade
