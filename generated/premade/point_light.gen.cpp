// Generated from point_light.yaml. Edit that file, not this one.
#include <troupe/premade/point_light.gen.hpp>

#include <troupe/world/dispatch.hpp>

namespace troupe::premade {

constinit const troupe::Color PointLight::Defaults_::color = {1.0F, 1.0F, 1.0F, 1.0F};
constinit const float PointLight::Defaults_::intensity = 1.0F;
constinit const float PointLight::Defaults_::range = 10.0F;

// A tick inlines all that it can, and must not take this in.
TROUPE_NOINLINE const troupe::ClassInfo& PointLight::classInfo() {
  namespace rt = troupe::detail;
  static const troupe::ClassInfo info(rt::ClassDefinition{
      .name = "PointLight",
      .doc = "A light that shines all around.",
      .parent = &Super::classInfo(),
      .capacity = 256,
      .components = {
          {
              .name = "root",
              .type = "light",
              .settings = {{"kind", "point"}, {"innerDegrees", 30.0F}, {"outerDegrees", 45.0F}},
              .bindings = {{"color", "color"}, {"intensity", "intensity"}, {"range", "range"}, {"enabled", "enabled"}},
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
      },
      .signals = {"enable", "disable"},
  });
  return info;
}

}  // namespace troupe::premade
