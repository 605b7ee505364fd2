// Generated from camera_actor.yaml. Edit that file, not this one.
#include <troupe/premade/camera_actor.gen.hpp>

#include <troupe/world/dispatch.hpp>

#include "camera_actor.cpp"

namespace troupe::premade {

constinit const float CameraActor::Defaults_::fovDegrees = 60.0F;
constinit const bool CameraActor::Defaults_::autoActivate = false;

// A tick inlines all that it can, and must not take this in.
TROUPE_NOINLINE const troupe::ClassInfo& CameraActor::classInfo() {
  namespace rt = troupe::detail;
  static const troupe::ClassInfo info(rt::ClassDefinition{
      .name = "CameraActor",
      .doc = "A view along its facing.\nThe signal `activate` gives it to all seats, and to those who join later; `ctx.setCamera` gives it to one. The last\ncamera wins. On `deactivate`, or when it is destroyed, its seats follow their pawns again.",
      .capacity = 64,
      .components = {
          {.name = "root", .type = "camera", .bindings = {{"fovDegrees", "fovDegrees"}}},
      },
      .fields = {
          {
              .name = "fovDegrees",
              .type = rt::Type(rt::Kind::float32).atLeast(1.0F).atMost(179.0F),
              .initial = 60.0F,
              .section = rt::Section::props,
              .doc = "Its vertical field of view.",
              .unit = "degrees",
          },
          {
              .name = "autoActivate",
              .type = rt::Type(rt::Kind::boolean),
              .initial = false,
              .section = rt::Section::props,
              .doc = "Whether it activates as it begins play.",
          },
      },
      .signals = {"activate", "deactivate"},
      .hooks = {
          .beginPlay = rt::hook<&CameraActor::beginPlay>,
          .onSignal = rt::hook<&CameraActor::onSignal>,
      },
  });
  return info;
}

}  // namespace troupe::premade
