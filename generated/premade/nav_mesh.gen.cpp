// Generated from nav_mesh.yaml. Edit that file, not this one.
#include <troupe/premade/nav_mesh.gen.hpp>

#include <troupe/world/dispatch.hpp>

#include "nav_mesh.cpp"

namespace troupe::premade {

constinit const troupe::Vec3 NavMesh::Defaults_::halfExtents = {20.0F, 5.0F, 20.0F};
constinit const float NavMesh::Defaults_::agentRadius = 0.35F;
constinit const float NavMesh::Defaults_::agentHeight = 1.8F;
constinit const float NavMesh::Defaults_::maxSlopeDegrees = 45.0F;
constinit const float NavMesh::Defaults_::stepHeight = 0.4F;
constinit const float NavMesh::Defaults_::cellSize = 0.125F;

// A tick inlines all that it can, and must not take this in.
TROUPE_NOINLINE const troupe::ClassInfo& NavMesh::classInfo() {
  namespace rt = troupe::detail;
  static const troupe::ClassInfo info(rt::ClassDefinition{
      .name = "NavMesh",
      .doc = "A box in which agents find their way. It is baked from the fixed blocking shapes inside it, before it begins play.\nThe signal `bake` bakes it again.",
      .capacity = 4,
      .components = {
          {.name = "root", .type = "scene"},
          {
              .name = "mesh",
              .type = "navMesh",
              .bindings = {
                  {"halfExtents", "halfExtents"},
                  {"agentRadius", "agentRadius"},
                  {"agentHeight", "agentHeight"},
                  {"maxSlopeDegrees", "maxSlopeDegrees"},
                  {"stepHeight", "stepHeight"},
                  {"cellSize", "cellSize"},
                  {"revision", "revision"},
              },
          },
      },
      .fields = {
          {
              .name = "halfExtents",
              .type = rt::Type(rt::Kind::vec3).atLeast(0.001F).atMost(1000000.0F),
              .initial = troupe::Value::list({20.0F, 5.0F, 20.0F}),
              .section = rt::Section::props,
              .doc = "Half its size along each of the world's axes.",
              .unit = "m",
          },
          {
              .name = "agentRadius",
              .type = rt::Type(rt::Kind::float32).atLeast(0.0F).atMost(10.0F),
              .initial = 0.35F,
              .section = rt::Section::props,
              .doc = "How far paths keep from walls and drops.",
              .unit = "m",
          },
          {
              .name = "agentHeight",
              .type = rt::Type(rt::Kind::float32).atLeast(0.1F).atMost(100.0F),
              .initial = 1.8F,
              .section = rt::Section::props,
              .unit = "m",
          },
          {
              .name = "maxSlopeDegrees",
              .type = rt::Type(rt::Kind::float32).atLeast(0.0F).atMost(89.0F),
              .initial = 45.0F,
              .section = rt::Section::props,
              .unit = "degrees",
          },
          {
              .name = "stepHeight",
              .type = rt::Type(rt::Kind::float32).atLeast(0.0F).atMost(100.0F),
              .initial = 0.4F,
              .section = rt::Section::props,
              .unit = "m",
          },
          {
              .name = "cellSize",
              .type = rt::Type(rt::Kind::float32).atLeast(0.02F).atMost(10.0F),
              .initial = 0.125F,
              .section = rt::Section::props,
              .doc = "How finely the ground is measured.",
              .unit = "m",
          },
          {.name = "revision", .type = rt::Type(rt::Kind::int32), .initial = 0, .section = rt::Section::state},
      },
      .signals = {"bake"},
      .hooks = {
          .onSignal = rt::hook<&NavMesh::onSignal>,
      },
  });
  return info;
}

}  // namespace troupe::premade
