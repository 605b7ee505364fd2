#include "state/encoder.hpp"

#include <fmt/format.h>

namespace troupe::detail {

Encoder::Encoder(const Lexicon& lexicon) : Encoder(lexicon, [](ActorId id) { return fmt::format("#{}", id.value); }) {}

Value Encoder::encode(const Type& type, const std::byte* packed) const {
  if (!type.optional) return encodePresent(type, packed);
  return *packed == std::byte{} ? Value() : encodePresent(type, packed + 1);
}

Value Encoder::encode(const Table& table, ColumnIndex column, Row row) const {
  const Type& type = table.field(column).type;
  scratch_.resize(type.size);
  table.read(column, row, scratch_.data());
  return encode(type, scratch_.data());
}

Value::Map Encoder::encodeSection(const Table& table, Section section, Row row) const {
  Value::Map members;
  for (std::uint32_t index = 0; index < table.fields().size(); ++index) {
    const Field& field = table.fields()[index];
    if (field.section == section) members.push_back({field.name, encode(table, ColumnIndex{index}, row)});
  }
  return members;
}

Value Encoder::encodePresent(const Type& type, const std::byte* packed) const {
  switch (type.kind) {
    case Kind::boolean: return take<bool>(packed);
    case Kind::int32: return take<std::int32_t>(packed);
    case Kind::int64: return take<std::int64_t>(packed);
    case Kind::float32: return take<float>(packed);
    case Kind::vec2:
    case Kind::vec3:
    case Kind::quat:
    case Kind::color: return encodeFloats(type.floatCount(), packed);
    case Kind::name: return take<Name>(packed).text();
    case Kind::text:
      return std::string_view(reinterpret_cast<const char*>(packed + sizeof(PackedLength)), take<PackedLength>(packed));
    case Kind::enumeration: return type.values.at(take<std::uint8_t>(packed)).name;
    case Kind::actor: return take<ActorId>(packed) ? Value(labelOf_(take<ActorId>(packed))) : Value();
    case Kind::actorClass: return take<Name>(packed).empty() ? Value() : Value(take<Name>(packed).text());
    case Kind::tagSet: return encodeTags(take<TagSetId>(packed));
    case Kind::list: return encodeItems(type.item(), take<PackedLength>(packed), packed + sizeof(PackedLength));
    case Kind::structure: return encodeStruct(type, packed);
  }
  return {};
}

Value Encoder::encodeTags(TagSetId set) const {
  std::vector<std::string_view> tags;
  for (const NameId tag : lexicon_->tags(set)) tags.push_back(lexicon_->text(tag));
  std::ranges::sort(tags);
  return Value::List(tags.begin(), tags.end());
}

Value Encoder::encodeFloats(std::size_t count, const std::byte* packed) const {
  Value::List floats;
  floats.reserve(count);
  for (std::size_t i = 0; i < count; ++i) floats.emplace_back(take<float>(packed + i * sizeof(float)));
  return floats;
}

Value Encoder::encodeItems(const Type& item, std::size_t count, const std::byte* packed) const {
  Value::List items;
  items.reserve(count);
  for (std::size_t i = 0; i < count; ++i) items.push_back(encode(item, packed + i * item.size));
  return items;
}

Value Encoder::encodeStruct(const Type& type, const std::byte* packed) const {
  Value::Map members;
  members.reserve(type.members.size());
  for (const Field& member : type.members) {
    members.push_back({member.name, encode(member.type, packed)});
    packed += member.type.size;
  }
  return members;
}

}  // namespace troupe::detail
