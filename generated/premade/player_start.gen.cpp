// Generated from player_start.yaml. Edit that file, not this one.
#include <troupe/premade/player_start.gen.hpp>

#include <troupe/world/dispatch.hpp>

#include "player_start.cpp"

namespace troupe::premade {

constinit const std::optional<troupe::Name> PlayerStart::Defaults_::tag = std::nullopt;
constinit const std::optional<std::int32_t> PlayerStart::Defaults_::seat = std::nullopt;

// A tick inlines all that it can, and must not take this in.
TROUPE_NOINLINE const troupe::ClassInfo& PlayerStart::classInfo() {
  namespace rt = troupe::detail;
  static const troupe::ClassInfo info(rt::ClassDefinition{
      .name = "PlayerStart",
      .doc = "Where pawns appear, with its position and yaw.\nA start for the very seat wins. Otherwise a seat takes its turn among the starts without one, and passes over any that\nhas another pawn within a metre. If every start is another seat's, it takes its turn among those. With no start at\nall, pawns appear at the origin.",
      .capacity = 64,
      .components = {
          {.name = "root", .type = "scene"},
      },
      .fields = {
          {
              .name = "tag",
              .type = rt::Type(rt::Kind::name).orNull(),
              .initial = nullptr,
              .section = rt::Section::props,
              .doc = "If the game file has a startTag, the starts with that tag are shared; if none has it, all are.",
          },
          {
              .name = "seat",
              .type = rt::Type(rt::Kind::int32).atLeast(0).atMost(63).orNull(),
              .initial = nullptr,
              .section = rt::Section::props,
              .doc = "The one seat that it is for.",
          },
      },
  });
  return info;
}

}  // namespace troupe::premade
