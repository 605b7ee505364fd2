// Generated from ambient_sound.yaml. Edit that file, not this one.
#include <troupe/premade/ambient_sound.gen.hpp>

#include <troupe/world/dispatch.hpp>

#include "ambient_sound.cpp"

namespace troupe::premade {

constinit const troupe::Name AmbientSound::Defaults_::asset = "";
constinit const float AmbientSound::Defaults_::volume = 1.0F;
constinit const float AmbientSound::Defaults_::range = 20.0F;
constinit const bool AmbientSound::Defaults_::loop = true;
constinit const bool AmbientSound::Defaults_::autoPlay = true;

// A tick inlines all that it can, and must not take this in.
TROUPE_NOINLINE const troupe::ClassInfo& AmbientSound::classInfo() {
  namespace rt = troupe::detail;
  static const troupe::ClassInfo info(rt::ClassDefinition{
      .name = "AmbientSound",
      .doc = "A sound at a place. It stops when it is destroyed, and is still playing after a restore.\nOne that does not loop sounds again, as a cue, at each further `play`.",
      .capacity = 256,
      .components = {
          {
              .name = "root",
              .type = "audio",
              .bindings = {
                  {"asset", "asset"},
                  {"volume", "volume"},
                  {"range", "range"},
                  {"loop", "loop"},
                  {"enabled", "playing"},
              },
              .references = {{"asset", rt::Referent::audio}},
          },
      },
      .fields = {
          {.name = "asset", .type = rt::Type(rt::Kind::name), .initial = "", .section = rt::Section::props},
          {
              .name = "volume",
              .type = rt::Type(rt::Kind::float32).atLeast(0.0F),
              .initial = 1.0F,
              .section = rt::Section::props,
          },
          {
              .name = "range",
              .type = rt::Type(rt::Kind::float32).atLeast(0.0F),
              .initial = 20.0F,
              .section = rt::Section::props,
              .doc = "How far it can be heard.",
              .unit = "m",
          },
          {.name = "loop", .type = rt::Type(rt::Kind::boolean), .initial = true, .section = rt::Section::props},
          {
              .name = "autoPlay",
              .type = rt::Type(rt::Kind::boolean),
              .initial = true,
              .section = rt::Section::props,
              .doc = "Whether it plays without a signal.",
          },
          {.name = "playing", .type = rt::Type(rt::Kind::boolean), .initial = false, .section = rt::Section::state},
      },
      .signals = {"play", "stop"},
      .hooks = {
          .construct = rt::hook<&AmbientSound::construct>,
          .onSignal = rt::hook<&AmbientSound::onSignal>,
      },
  });
  return info;
}

}  // namespace troupe::premade
