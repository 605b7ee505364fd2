// Generated from level_settings.yaml. Edit that file, not this one.
#include <troupe/premade/level_settings.gen.hpp>

#include <troupe/world/dispatch.hpp>

#include "level_settings.cpp"

namespace troupe::premade {

constinit const std::optional<float> LevelSettings::Defaults_::killHeight = std::nullopt;

// A tick inlines all that it can, and must not take this in.
TROUPE_NOINLINE const troupe::ClassInfo& LevelSettings::classInfo() {
  namespace rt = troupe::detail;
  static const troupe::ClassInfo info(rt::ClassDefinition{
      .name = "LevelSettings",
      .doc = "Settings of the whole level. There can be only one.",
      .capacity = 1,
      .unique = true,
      .components = {
          {.name = "root", .type = "scene"},
      },
      .fields = {
          {
              .name = "killHeight",
              .type = rt::Type(rt::Kind::float32).orNull(),
              .initial = nullptr,
              .section = rt::Section::props,
              .doc = "An actor that moves from above it to below it ends, with this reason, and a pawn respawns. Null is no such height.",
              .unit = "m",
          },
      },
  });
  return info;
}

}  // namespace troupe::premade
