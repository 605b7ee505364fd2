#include "world/components.hpp"

#include <algorithm>

namespace troupe::detail {
namespace {

constexpr std::array<std::string_view, 3> collisions{"none", "overlap", "block"};
constexpr std::array<std::string_view, 3> shapeKinds{"box", "sphere", "capsule"};
constexpr std::array<std::string_view, 3> bodyKinds{"fixed", "kinematic", "dynamic"};

BodyKind bodyKindOf(const ComponentDefinition& component) {
  const Value* body = constantOf(component, "body");
  return body == nullptr ? BodyKind::fixed : static_cast<BodyKind>(positionOf(bodyKinds, *body->asText()));
}

ShapeSettings bindCommon(const ComponentDefinition& component, const Binder& bind, Words layers) {
  return {
      .body = bodyKindOf(component),
      .halfExtents = bind.setting<Vec3>("halfExtents", Kind::vec3),
      .radius = bind.number("radius"),
      .halfHeight = bind.number("halfHeight"),
      .inset = bind.number("inset"),
      .enabled = bind.setting("enabled", Kind::boolean, true),
      .reportHits = bind.setting("reportHits", Kind::boolean, true),
      .collision = bind.words("collision", collisions, static_cast<std::uint32_t>(Collision::none)),
      .layer = bind.words("layer", layers, Filter{}.layer),
      .mask = bind.words("mask", layers, Filter{}.mask),
      .mass = bind.number("mass"),
      .friction = bind.number("friction"),
      .restitution = bind.number("restitution"),
      .gravityScale = bind.number("gravityScale"),
      .linearDamping = bind.number("linearDamping"),
      .angularDamping = bind.number("angularDamping"),
  };
}

std::optional<ShapeSettings> bindShape(const ComponentDefinition& component, const Binder& bind, Words layers) {
  const bool isPrimitive = std::ranges::find(shapeKinds, component.type) != shapeKinds.end();
  const bool isMesh = component.type == "mesh";
  if (!isPrimitive && !isMesh && component.type != "characterBody") return std::nullopt;
  ShapeSettings shape = bindCommon(component, bind, layers);
  if (isPrimitive) {
    shape.kind = static_cast<ShapeKind>(positionOf(shapeKinds, component.type));
  } else if (isMesh) {
    if (!shape.canHave(Collision::block)) return std::nullopt;
    shape.asset = bind.setting<NameId>("asset", Kind::name);
  } else {
    shape.kind = ShapeKind::capsule;
    shape.height = bind.number("height");
    shape.collision.constant = static_cast<std::uint32_t>(Collision::block);
  }
  return shape;
}

}  // namespace

bool hasDynamicRoot(const ClassDefinition& definition) {
  return !definition.components.empty() && bodyKindOf(definition.components.front()) == BodyKind::dynamic;
}

std::string_view unattachableKind(const ClassDefinition& definition) {
  if (hasDynamicRoot(definition)) return "a dynamic body";
  return !definition.components.empty() && definition.components.front().type == "characterBody" ? "a character" : "";
}

bool ShapeSettings::has(Collision wanted, const Table& table, Row row) const {
  return enabled.of(table, row) && collision.of(table, row) == static_cast<std::uint32_t>(wanted);
}

Shape ShapeSettings::shape(const Table& table, Row row, Vec3 scale) const {
  Shape shape = scaled({kind, halfExtents.of(table, row), radius.of(table, row), halfHeight.of(table, row)}, scale);
  if (height) shape.halfHeight = limited(std::abs(height->of(table, row) * scale.y) / 2 - shape.radius, 0, maxSize);
  return shape;
}

Material ShapeSettings::material(const Table& table, Row row) const {
  return {mass.of(table, row),         friction.of(table, row),      restitution.of(table, row),
          gravityScale.of(table, row), linearDamping.of(table, row), angularDamping.of(table, row)};
}

Components::Components(const ClassDefinition& definition, std::span<const std::string> layers, Lexicon& lexicon)
    : inputs_{ActorColumns::stage, ActorColumns::position, ActorColumns::rotation, ActorColumns::scale} {
  const std::vector<std::string_view> layerWords(layers.begin(), layers.end());
  for (const ComponentDefinition& component : definition.components) {
    const Binder bind(definition, component, lexicon, inputs_);
    const auto parent = std::ranges::find(entries_, Name(component.attach), &Entry::name);
    Entry entry{
        .name = lexicon.intern(component.name),
        .type = component.type,
        .spatial = entries_.empty() || !component.attach.empty(),
        .parent = parent == entries_.end() ? 0 : static_cast<std::size_t>(parent - entries_.begin()),
        .offset = bind.setting<Vec3>("offset", Kind::vec3),
        .scale = bind.setting("scale", Kind::vec3, Vec3{1, 1, 1}),
        .rotation = bind.setting<Quat>("rotation", Kind::quat),
        .shape = bindShape(component, bind, layerWords),
    };
    if (const Setting<float> yaw = bind.number("yaw"); yaw.prop) {
      entry.yaw = yaw;
    } else if (yaw.constant != 0) {
      entry.rotation.constant = Quat::fromYaw(yaw.constant);
    }
    entries_.push_back(std::move(entry));
  }
}

std::vector<std::size_t> Components::shapesThatCan(Collision collision) const {
  std::vector<std::size_t> indices;
  for (std::size_t i = 0; i < entries_.size(); ++i) {
    if (entries_[i].shape && entries_[i].shape->canHave(collision)) indices.push_back(i);
  }
  return indices;
}

Transform Components::transform(std::size_t index, const Transform& root, const Table& table, Row row) const {
  if (index == 0) return root;
  const Entry& entry = entries_[index];
  const Quat turn = entry.yaw ? Quat::fromYaw(entry.yaw->of(table, row)) : normalized(entry.rotation.of(table, row));
  return carriedBy(transform(entry.parent, root, table, row),
                   {entry.offset.of(table, row), turn, entry.scale.of(table, row)});
}

}  // namespace troupe::detail
