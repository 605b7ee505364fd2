#include "actors/components/settings.hpp"

#include <algorithm>
#include <troupe/core/error.hpp>

#include "core/text.hpp"
#include "state/decoder.hpp"
#include "state/leaves.hpp"

namespace troupe::detail {

std::string_view TextSetting::of(const Table& table, Row row) const {
  if (!prop) return constant;
  const std::byte* packed = table.column(*prop).at(row);
  return {reinterpret_cast<const char*>(packed + sizeof(PackedLength)), lengthAt(packed)};
}

std::uint32_t LayerSetting::of(const Table& table, Row row) const {
  if (!prop) return constant;
  const std::byte* packed = table.column(*prop).at(row);
  std::span values(packed, 1);
  if (table.field(*prop).type.kind == Kind::list) values = {packed + sizeof(PackedLength), lengthAt(packed)};
  std::uint32_t bits = 0;
  for (const std::byte value : values) bits |= byValue.at(static_cast<std::size_t>(value));
  return bits;
}

std::size_t PointsSetting::size(const Table& table, Row row) const {
  return prop ? lengthAt(table.column(*prop).at(row)) : constant.size();
}

Vec3 PointsSetting::at(std::size_t index, const Table& table, Row row) const {
  if (!prop) return constant[index];
  const std::byte* items = table.column(*prop).at(row) + sizeof(PackedLength);
  return Packing<Vec3>::read(items + index * Packing<Vec3>::size, table.lexicon());
}

const Value* constantOf(const ComponentDefinition& component, std::string_view key) {
  const auto found = std::ranges::find(component.settings, key, &Value::Member::key);
  return found == component.settings.end() ? nullptr : &found->value;
}

TextSetting Binder::text(std::string_view key) const {
  const Value* given = constantOf(*component_, key);
  return {given != nullptr ? std::string_view(*given->asText()) : "", prop(key)};
}

LayerSetting Binder::layers(std::string_view key) const {
  const auto bitOf = [&](std::string_view layer) {
    const auto found = std::ranges::find(layers_, layer);
    if (found == layers_.end()) throw Error(fmt::format("the game has no layer {}", inQuotes(layer)));
    return 1U << (found - layers_.begin());
  };
  const Value* value = constantOf(*component_, key);
  LayerSetting result{value != nullptr ? 0 : UINT32_MAX, prop(key)};
  for (const Named& layer : valuesOfProp(key)) result.byValue.push_back(bitOf(layer.name));
  if (value == nullptr) return result;
  const auto given = value->asList() != nullptr ? std::span(*value->asList()) : std::span(value, 1);
  for (const Value& layer : given) result.constant |= bitOf(*layer.asText());
  return result;
}

PointsSetting Binder::points(std::string_view key) const {
  PointsSetting points{.prop = prop(key)};
  const Value* given = constantOf(*component_, key);
  if (given == nullptr) return points;
  for (const Value& point : *given->asList()) {
    const auto axis = [&](std::size_t index) { return point.asList()->at(index).toFloat().value(); };
    points.constant.push_back({axis(0), axis(1), axis(2)});
  }
  return points;
}

std::vector<ColumnIndex> Binder::props() const {
  std::vector<ColumnIndex> columns;
  columns.reserve(component_->bindings.size());
  for (const Binding& binding : component_->bindings) columns.push_back(*prop(binding.setting));
  return columns;
}

std::optional<ColumnIndex> Binder::prop(std::string_view key) const {
  const Field* field = boundField(key);
  if (field == nullptr) return std::nullopt;
  return fieldColumn(static_cast<std::size_t>(field - owner_->fields.data()));
}

std::span<const Named> Binder::valuesOfProp(std::string_view key) const {
  const Field* field = boundField(key);
  if (field == nullptr) return {};
  return (field->type.kind == Kind::list ? field->type.item() : field->type).values;
}

const Field* Binder::boundField(std::string_view key) const {
  const auto binding = std::ranges::find(component_->bindings, key, &Binding::setting);
  return binding == component_->bindings.end() ? nullptr : findByName<Field>(owner_->fields, binding->prop);
}

bool Binder::packConstant(std::string_view key, Kind kind, std::byte* packed) const {
  const Value* value = constantOf(*component_, key);
  if (value != nullptr) packInitial(std::array{Field{std::string(key), Type(kind), *value}}, packed, *lexicon_);
  return value != nullptr;
}

}  // namespace troupe::detail
