// Generated from spot_light.yaml. Edit that file, not this one.
#include <troupe/premade/spot_light.gen.hpp>

#include <troupe/world/dispatch.hpp>

namespace troupe::premade {

constinit const troupe::Color SpotLight::Defaults_::color = {1.0F, 1.0F, 1.0F, 1.0F};
constinit const float SpotLight::Defaults_::intensity = 1.0F;
constinit const float SpotLight::Defaults_::range = 10.0F;
constinit const float SpotLight::Defaults_::innerDegrees = 30.0F;
constinit const float SpotLight::Defaults_::outerDegrees = 45.0F;

// A tick inlines all that it can, and must not take this in.
TROUPE_NOINLINE const troupe::ClassInfo& SpotLight::classInfo() {
  namespace rt = troupe::detail;
  static const troupe::ClassInfo info(rt::ClassDefinition{
      .name = "SpotLight",
      .doc = "A cone of light along its facing.",
      .parent = &Super::classInfo(),
      .capacity = 256,
      .components = {
          {
              .name = "root",
              .type = "light",
              .settings = {{"kind", "spot"}},
              .bindings = {
                  {"color", "color"},
                  {"intensity", "intensity"},
                  {"range", "range"},
                  {"innerDegrees", "innerDegrees"},
                  {"outerDegrees", "outerDegrees"},
                  {"enabled", "enabled"},
              },
          },
      },
      .fields = {
          Super::classInfo().definition().fields[0],
          {
              .name = "color",
              .type = rt::Type(rt::Kind::color),
              .initial = troupe::Value::list({1.0F, 1.0F, 1.0F, 1.0F}),
              .section = rt::Section::props,
          },
          {
              .name = "intensity",
              .type = rt::Type(rt::Kind::float32).atLeast(0.0F),
              .initial = 1.0F,
              .section = rt::Section::props,
          },
          {
              .name = "range",
              .type = rt::Type(rt::Kind::float32).atLeast(0.0F),
              .initial = 10.0F,
              .section = rt::Section::props,
              .unit = "m",
          },
          {
              .name = "innerDegrees",
              .type = rt::Type(rt::Kind::float32).atLeast(0.0F).atMost(180.0F),
              .initial = 30.0F,
              .section = rt::Section::props,
              .doc = "The cone within which it is at full strength.",
              .unit = "degrees",
          },
          {
              .name = "outerDegrees",
              .type = rt::Type(rt::Kind::float32).atLeast(0.0F).atMost(180.0F),
              .initial = 45.0F,
              .section = rt::Section::props,
              .doc = "The cone at which it has faded out.",
              .unit = "degrees",
          },
      },
      .signals = {"enable", "disable"},
  });
  return info;
}

}  // namespace troupe::premade
