// Generated from mesh_actor.yaml. Edit that file, not this one.
#include <troupe/premade/mesh_actor.gen.hpp>

#include <troupe/world/dispatch.hpp>

namespace troupe::premade {

constinit const troupe::Name MeshActor::Defaults_::asset = "";
constinit const troupe::Color MeshActor::Defaults_::color = {0.7882353F, 0.8F, 0.81960785F, 1.0F};
constinit const troupe::premade::MeshActor::Collision MeshActor::Defaults_::collision = troupe::premade::MeshActor::Collision::none;

// A tick inlines all that it can, and must not take this in.
TROUPE_NOINLINE const troupe::ClassInfo& MeshActor::classInfo() {
  namespace rt = troupe::detail;
  static const troupe::ClassInfo info(rt::ClassDefinition{
      .name = "MeshActor",
      .doc = "A piece of scenery. Without an asset, it is a cube of one metre that its scale can stretch.",
      .capacity = 256,
      .components = {
          {
              .name = "root",
              .type = "mesh",
              .settings = {
                  {"visible", true},
                  {"layer", "default"},
                  {"body", "fixed"},
                  {"mass", 1.0F},
                  {"gravityScale", 1.0F},
                  {"linearDamping", 0.0F},
                  {"angularDamping", 0.05F},
                  {"friction", 0.5F},
                  {"restitution", 0.0F},
                  {"reportHits", true},
              },
              .bindings = {{"asset", "asset"}, {"color", "color"}, {"collision", "collision"}},
              .references = {{"asset", rt::Referent::model}},
          },
      },
      .fields = {
          {.name = "asset", .type = rt::Type(rt::Kind::name), .initial = "", .section = rt::Section::props},
          {
              .name = "color",
              .type = rt::Type(rt::Kind::color),
              .initial = troupe::Value::list({0.7882353F, 0.8F, 0.81960785F, 1.0F}),
              .section = rt::Section::props,
          },
          {
              .name = "collision",
              .type = rt::Type::enumeration({{.name = "none"}, {.name = "block"}}),
              .initial = "none",
              .section = rt::Section::props,
              .doc = "If it blocks, it is a fixed body with the asset's collider.",
          },
      },
  });
  return info;
}

}  // namespace troupe::premade
