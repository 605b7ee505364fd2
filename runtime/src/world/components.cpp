#include "world/components.hpp"

#include <algorithm>
#include <troupe/core/error.hpp>

#include "core/text.hpp"
#include "state/decoder.hpp"

namespace troupe::detail {
namespace {

/// A word stands for the bit of its position.
using Words = std::array<std::string_view, 3>;
constexpr Words collisions{"none", "overlap", "block"};
constexpr Words layers{"default", "pawn", "projectile"};
constexpr Words shapeKinds{"box", "sphere", "capsule"};
constexpr Words bodyKinds{"fixed", "kinematic", "dynamic"};

std::size_t positionOf(const Words& words, std::string_view word) {
  const auto position = static_cast<std::size_t>(std::ranges::find(words, word) - words.begin());
  if (position == words.size()) throw Error(fmt::format("{} is not {}", inQuotes(word), alternatives(words)));
  return position;
}

const Value* constantOf(const ComponentDefinition& component, std::string_view key) {
  const auto found = std::ranges::find(component.settings, key, &Value::Member::key);
  return found == component.settings.end() ? nullptr : &found->value;
}

BodyKind bodyKindOf(const ComponentDefinition& component) {
  const Value* body = constantOf(component, "body");
  return body == nullptr ? BodyKind::fixed : static_cast<BodyKind>(positionOf(bodyKinds, *body->asText()));
}

/// Binds the settings of one component, and notes the props that they read.
class Binder {
 public:
  Binder(const ClassDefinition& owner, const ComponentDefinition& component, std::vector<ColumnIndex>& inputs)
      : owner_(&owner), component_(&component), inputs_(&inputs) {}

  template <class T>
  Setting<T> setting(std::string_view key, Kind kind, T fallback = {}) const {
    if (const Field* prop = boundProp(key)) return {fallback, Column<T>(columnOf(*prop))};
    const Value* constant = constantOf(*component_, key);
    if (constant == nullptr) return {fallback};
    std::array<std::byte, Packing<T>::size> packed{};
    Lexicon unused;
    packInitial(std::array{Field{std::string(key), Type(kind), *constant}}, packed.data(), unused);
    return {Packing<T>::read(packed.data(), unused)};
  }

  Setting<float> number(std::string_view key) const { return setting<float>(key, Kind::float32); }

  WordSetting words(std::string_view key, const Words& known, std::uint32_t fallback) const {
    const auto bitOf = [&](std::string_view word) { return 1U << positionOf(known, word); };
    WordSetting result;
    if (const Field* prop = boundProp(key)) {
      result.prop = columnOf(*prop);
      const Type& enumeration = prop->type.kind == Kind::list ? prop->type.item() : prop->type;
      for (const Named& value : enumeration.values) result.bitsOfValue.push_back(bitOf(value.name));
    } else if (const Value* constant = constantOf(*component_, key)) {
      const auto given = constant->asList() != nullptr ? std::span(*constant->asList()) : std::span(constant, 1);
      for (const Value& word : given) result.constant |= bitOf(*word.asText());
    } else {
      result.constant = fallback;
    }
    return result;
  }

 private:
  const Field* boundProp(std::string_view key) const {
    const auto binding = std::ranges::find(component_->bindings, key, &Binding::setting);
    return binding == component_->bindings.end() ? nullptr : findByName<Field>(owner_->fields, binding->prop);
  }

  ColumnIndex columnOf(const Field& prop) const {
    return inputs_->emplace_back(fieldColumn(static_cast<std::size_t>(&prop - owner_->fields.data())));
  }

  const ClassDefinition* owner_;
  const ComponentDefinition* component_;
  std::vector<ColumnIndex>* inputs_;
};

std::optional<ShapeSettings> bindShape(const ComponentDefinition& component, const Binder& bind) {
  if (std::ranges::find(shapeKinds, component.type) == shapeKinds.end()) return std::nullopt;
  return ShapeSettings{
      .kind = static_cast<ShapeKind>(positionOf(shapeKinds, component.type)),
      .body = bodyKindOf(component),
      .halfExtents = bind.setting<Vec3>("halfExtents", Kind::vec3),
      .radius = bind.number("radius"),
      .halfHeight = bind.number("halfHeight"),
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

}  // namespace

bool hasDynamicRoot(const ClassDefinition& definition) {
  return !definition.components.empty() && bodyKindOf(definition.components.front()) == BodyKind::dynamic;
}

std::uint32_t WordSetting::of(const Table& table, Row row) const {
  if (!prop) return constant;
  const std::byte* packed = table.column(*prop).at(row);
  std::span values(packed, 1);
  if (table.field(*prop).type.kind == Kind::list) {
    values = {packed + sizeof(PackedLength), Packing<PackedLength>::read(packed, table.lexicon())};
  }
  std::uint32_t bits = 0;
  for (const std::byte value : values) bits |= bitsOfValue.at(static_cast<std::size_t>(value));
  return bits;
}

bool WordSetting::canBe(std::uint32_t bits) const {
  return (constant & bits) != 0 || std::ranges::any_of(bitsOfValue, [&](auto own) { return (own & bits) != 0; });
}

bool ShapeSettings::has(Collision wanted, const Table& table, Row row) const {
  return enabled.of(table, row) && collision.of(table, row) == static_cast<std::uint32_t>(wanted);
}

Shape ShapeSettings::shape(const Table& table, Row row, Vec3 scale) const {
  return scaled({kind, halfExtents.of(table, row), radius.of(table, row), halfHeight.of(table, row)}, scale);
}

Material ShapeSettings::material(const Table& table, Row row) const {
  return {mass.of(table, row),         friction.of(table, row),      restitution.of(table, row),
          gravityScale.of(table, row), linearDamping.of(table, row), angularDamping.of(table, row)};
}

Components::Components(const ClassDefinition& definition, Lexicon& lexicon)
    : inputs_{ActorColumns::stage, ActorColumns::position, ActorColumns::rotation, ActorColumns::scale} {
  for (const ComponentDefinition& component : definition.components) {
    const Binder bind(definition, component, inputs_);
    const auto parent = std::ranges::find(entries_, Name(component.attach), &Entry::name);
    Entry entry{
        .name = lexicon.intern(component.name),
        .type = component.type,
        .parent = parent == entries_.end() ? 0 : static_cast<std::size_t>(parent - entries_.begin()),
        .offset = bind.setting<Vec3>("offset", Kind::vec3),
        .scale = bind.setting("scale", Kind::vec3, Vec3{1, 1, 1}),
        .rotation = bind.setting<Quat>("rotation", Kind::quat),
        .shape = bindShape(component, bind),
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
  return transform(entry.parent, root, table, row) *
         Transform{entry.offset.of(table, row), turn, entry.scale.of(table, row)};
}

}  // namespace troupe::detail
