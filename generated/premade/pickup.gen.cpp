// Generated from pickup.yaml. Edit that file, not this one.
#include <troupe/premade/pickup.gen.hpp>

#include <troupe/world/dispatch.hpp>

#include "pickup.cpp"

namespace troupe::premade {

constinit const troupe::premade::Pickup::Give Pickup::Defaults_::give = {};
constinit const float Pickup::Defaults_::respawnSeconds = 0.0F;
constinit const float Pickup::Defaults_::radius = 0.5F;
constinit const troupe::Name Pickup::Defaults_::asset = "";
constinit const troupe::Color Pickup::Defaults_::color = {1.0F, 0.78431374F, 0.23921569F, 1.0F};

// A tick inlines all that it can, and must not take this in.
TROUPE_NOINLINE const troupe::ClassInfo& Pickup::classInfo() {
  namespace rt = troupe::detail;
  static const troupe::ClassInfo info(rt::ClassDefinition{
      .name = "Pickup",
      .doc = "Health or an item, for the first living pawn that overlaps it and can use it; the lowest seat wins.\nAt full health a medkit stays, and so does an item that does not fit. It emits `taken`.",
      .capacity = 256,
      .components = {
          {
              .name = "root",
              .type = "sphere",
              .settings = {{"collision", "overlap"}, {"layer", "default"}},
              .bindings = {{"radius", "radius"}, {"enabled", "available"}},
          },
          {
              .name = "look",
              .type = "mesh",
              .attach = "root",
              .settings = {{"collision", "none"}, {"layer", "default"}},
              .bindings = {{"asset", "asset"}, {"color", "color"}, {"visible", "available"}},
              .references = {{"asset", rt::Referent::model}},
          },
      },
      .fields = {
          {
              .name = "give",
              .type = rt::Type::structure({
                  {
                      .name = "heal",
                      .type = rt::Type(rt::Kind::float32).atLeast(0.0F),
                      .initial = 0.0F,
                      .unit = "health",
                  },
                  {
                      .name = "item",
                      .type = rt::Type::itemName(),
                      .initial = "",
                      .doc = "What goes into the seat's inventory.",
                  },
                  {
                      .name = "count",
                      .type = rt::Type(rt::Kind::int32).atLeast(1),
                      .initial = 1,
                      .doc = "How many of the item.",
                  },
              }),
              .initial = troupe::Value::map({{"heal", 0.0F}, {"item", ""}, {"count", 1}}),
              .section = rt::Section::props,
          },
          {
              .name = "respawnSeconds",
              .type = rt::Type(rt::Kind::float32).atLeast(0.0F),
              .initial = 0.0F,
              .section = rt::Section::props,
              .doc = "How long it is hidden once taken. With 0, it is destroyed.",
              .unit = "s",
          },
          {
              .name = "radius",
              .type = rt::Type(rt::Kind::float32).atLeast(0.001F),
              .initial = 0.5F,
              .section = rt::Section::props,
              .unit = "m",
          },
          {.name = "asset", .type = rt::Type(rt::Kind::name), .initial = "", .section = rt::Section::props},
          {
              .name = "color",
              .type = rt::Type(rt::Kind::color),
              .initial = troupe::Value::list({1.0F, 0.78431374F, 0.23921569F, 1.0F}),
              .section = rt::Section::props,
          },
          {.name = "available", .type = rt::Type(rt::Kind::boolean), .initial = true, .section = rt::Section::state},
      },
      .timers = {{.name = "respawn"}},
      .events = {"taken"},
      .hooks = {
          .onTimer = rt::hook<&Pickup::onTimer>,
      },
  });
  return info;
}

}  // namespace troupe::premade
