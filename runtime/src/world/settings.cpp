#include "world/settings.hpp"

#include <algorithm>
#include <troupe/core/error.hpp>

#include "core/text.hpp"
#include "state/decoder.hpp"

namespace troupe::detail {

std::string_view TextSetting::of(const Table& table, Row row) const {
  if (!prop) return constant;
  const std::byte* packed = table.column(*prop).at(row);
  return {reinterpret_cast<const char*>(packed + sizeof(PackedLength)),
          Packing<PackedLength>::read(packed, table.lexicon())};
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

std::size_t positionOf(Words words, std::string_view word) {
  const auto position = static_cast<std::size_t>(std::ranges::find(words, word) - words.begin());
  if (position == words.size()) throw Error(fmt::format("{} is not {}", inQuotes(word), alternatives(words)));
  return position;
}

const Value* constantOf(const ComponentDefinition& component, std::string_view key) {
  const auto found = std::ranges::find(component.settings, key, &Value::Member::key);
  return found == component.settings.end() ? nullptr : &found->value;
}

TextSetting Binder::text(std::string_view key) const {
  const Value* given = constant(key);
  return {given != nullptr ? std::string_view(*given->asText()) : "", prop(key)};
}

WordSetting Binder::words(std::string_view key, Words known, std::uint32_t fallback) const {
  const auto bitOf = [&](std::string_view word) { return 1U << positionOf(known, word); };
  WordSetting result{.prop = prop(key)};
  if (const Field* field = boundField(key)) {
    const Type& enumeration = field->type.kind == Kind::list ? field->type.item() : field->type;
    for (const Named& value : enumeration.values) result.bitsOfValue.push_back(bitOf(value.name));
  } else if (const Value* value = constant(key)) {
    const auto given = value->asList() != nullptr ? std::span(*value->asList()) : std::span(value, 1);
    for (const Value& word : given) result.constant |= bitOf(*word.asText());
  } else {
    result.constant = fallback;
  }
  return result;
}

std::optional<ColumnIndex> Binder::prop(std::string_view key) const {
  const Field* field = boundField(key);
  if (field == nullptr) return std::nullopt;
  return inputs_->emplace_back(fieldColumn(static_cast<std::size_t>(field - owner_->fields.data())));
}

const Field* Binder::boundField(std::string_view key) const {
  const auto binding = std::ranges::find(component_->bindings, key, &Binding::setting);
  return binding == component_->bindings.end() ? nullptr : findByName<Field>(owner_->fields, binding->prop);
}

bool Binder::packConstant(std::string_view key, Kind kind, std::byte* packed) const {
  const Value* value = constant(key);
  if (value != nullptr) packInitial(std::array{Field{std::string(key), Type(kind), *value}}, packed, *lexicon_);
  return value != nullptr;
}

}  // namespace troupe::detail
