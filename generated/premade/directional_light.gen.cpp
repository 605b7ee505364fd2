// Generated from directional_light.yaml. Edit that file, not this one.
#include <troupe/premade/directional_light.gen.hpp>

#include <troupe/world/dispatch.hpp>

namespace troupe::premade {

constinit const troupe::Color DirectionalLight::Defaults_::color = {1.0F, 1.0F, 1.0F, 1.0F};
constinit const float DirectionalLight::Defaults_::intensity = 1.0F;

// A tick inlines all that it can, and must not take this in.
TROUPE_NOINLINE const troupe::ClassInfo& DirectionalLight::classInfo() {
  namespace rt = troupe::detail;
  static const troupe::ClassInfo info(rt::ClassDefinition{
      .name = "DirectionalLight",
      .doc = "Light like the sun's, everywhere along its facing.",
      .parent = &Super::classInfo(),
      .capacity = 8,
      .components = {
          {
              .name = "root",
              .type = "light",
              .settings = {{"kind", "directional"}, {"range", 10.0F}, {"innerDegrees", 30.0F}, {"outerDegrees", 45.0F}},
              .bindings = {{"color", "color"}, {"intensity", "intensity"}, {"enabled", "enabled"}},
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
      },
      .signals = {"enable", "disable"},
  });
  return info;
}

}  // namespace troupe::premade
