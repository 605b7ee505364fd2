#include "state/decoder.hpp"

#include <limits>

#include "core/text.hpp"

namespace troupe::detail {
namespace {

/// Zero bytes, but for the defaults of a struct's members.
void packFresh(const Type& type, std::byte* packed, Lexicon& lexicon) {
  std::fill_n(packed, type.size, std::byte{});
  if (type.kind == Kind::structure && !type.optional) packInitial(type.members, packed, lexicon);
}

std::string rangeText(std::optional<float> least, std::optional<float> most) {
  if (least && most) return fmt::format("from {} to {}", *least, *most);
  return least ? fmt::format("at least {}", *least) : fmt::format("at most {}", *most);
}

/// A field that is given twice, perhaps under an earlier name, would lose one of the two values.
void refuseTwoNames(const Entry& mapping, const Value::Member& member, const Field& field, Diagnostics& diagnostics) {
  if (mapping.value.find(member.key) != &member.value)
    diagnostics.error(member.keyOrigin, "{} is given twice", member.key);
  if (member.key == field.name || mapping.value.find(field.name) == nullptr) return;
  diagnostics.error(member.keyOrigin, R"("{}" is an earlier name of "{}", which is given too)", member.key, field.name);
}

void refuseUnknownField(const Value::Member& member, Section section, std::string_view owner,
                        std::span<const Field> fields, Diagnostics& diagnostics) {
  if (diagnostics.full()) return;
  if (diagnostics.forgives())
    return diagnostics.error(member.keyOrigin, "{} has no field {}", owner, inQuotes(member.key));
  std::vector<std::string_view> known;
  for (const Field& field : fields) {
    if (field.section == section) known.push_back(field.name);
  }
  const Field* other = findByName(fields, member.key);
  const bool isState = other != nullptr && other->section == Section::state;
  diagnostics.error(member.keyOrigin, "{} has no {} {}{}", owner, section == Section::props ? "prop" : "field",
                    inQuotes(member.key),
                    isState ? "; that is state, which only hooks set" : suggestion(member.key, known));
}

}  // namespace

std::string unknownRow(const TableDefinition& table, std::string_view name) {
  return fmt::format("the table {} has no row {}{}", table.name, inQuotes(name), suggestion(name, namesOf(table.rows)));
}

void packInitial(std::span<const Field> fields, std::byte* packed, Lexicon& lexicon) {
  Diagnostics diagnostics;
  Decoder decoder(lexicon, diagnostics, nullptr, Limits::ignore);
  for (const Field& field : fields) {
    packFresh(field.type, packed, lexicon);
    if (!field.initial.isNull()) decoder.decode({field.initial, field.name}, field.type, packed);
    packed += field.type.size;
  }
  diagnostics.throwIfAny();
}

void Decoder::decode(const Entry& entry, Table& table, ColumnIndex column, Row row) {
  const Type& type = table.field(column).type;
  scratch_.resize(type.size);
  table.read(column, row, scratch_.data());
  inPart_ = type.meaning != nullptr;
  decode(entry, type, scratch_.data());
  inPart_ = false;
  table.write(column, row, scratch_.data());
  if (type.meaning == nullptr || !read_.diagnostics().ok()) return;
  const std::string fault = type.meaning->accept(table, column, row);
  if (fault.empty()) return;
  read_.diagnostics().error(entry.value.origin, "{}: {}{}", entry.path(), fault,
                            read_.diagnostics().forgives() ? "; it starts anew" : "");
  table.reset(column, {row, row + 1});
}

template <class Visit>
void Decoder::forEachField(const Entry& mapping, Section section, std::string_view owner, std::span<const Field> fields,
                           Visit visit) {
  if (mapping.value.isNull()) return;
  if (mapping.value.asMap() == nullptr) return void(read_.refuse(mapping, "a mapping"));
  for (const Value::Member& member : *mapping.value.asMap()) {
    const Field* field = findByName(fields, member.key);
    // In a save, a field may since have moved between props and state.
    const bool isOwn = field != nullptr && (field->section == Section::props || field->section == Section::state);
    const bool mayHaveMoved = isOwn && limits_ == Limits::ignore;
    if (field == nullptr || (field->section != section && !mayHaveMoved)) {
      refuseUnknownField(member, section, owner, fields, read_.diagnostics());
      continue;
    }
    refuseTwoNames(mapping, member, *field, read_.diagnostics());
    if (field->required && member.value.isNull() && limits_ == Limits::apply)
      read_.refuse({member.value, member.key}, "given");
    visit(Entry{member.value, member.key}, static_cast<std::size_t>(field - fields.data()));
  }
}

void Decoder::decodeSection(const Entry& mapping, Section section, Table& table, Row row) {
  forEachField(mapping, section, table.name(), table.fields(), [&](const Entry& entry, std::size_t index) {
    decode(entry, table, static_cast<ColumnIndex>(index), row);
  });
}

void Decoder::checkSection(const Entry& mapping, Section section, std::string_view owner,
                           std::span<const Field> fields) {
  forEachField(mapping, section, owner, fields, [&](const Entry& entry, std::size_t index) {
    scratch_.assign(fields[index].type.size, std::byte{});
    decode(entry, fields[index].type, scratch_.data());
  });
}

/// A struct or a list that has lost something is still of use, unless a part relies on all of it.
template <class Work>
bool Decoder::decodeWhole(Work work, const Type& type) {
  const std::size_t before = read_.diagnostics().faults();
  work();
  return read_.diagnostics().faults() == before || (!type.members.empty() && !inPart_);
}

void Decoder::decode(const Entry& entry, const Type& type, std::byte* packed) {
  if (!type.optional) return decodePresent(entry, type, packed);
  if (entry.value.isNull()) return packFresh(type, packed, *lexicon_);
  if (*packed == std::byte{} && type.kind == Kind::structure) packInitial(type.members, packed + 1, *lexicon_);
  const std::byte before = std::exchange(*packed, std::byte{1});
  if (!decodeWhole([&] { decodePresent(entry, type, packed + 1); }, type) && before == std::byte{})
    packFresh(type, packed, *lexicon_);
}

template <class T>
void Decoder::put(std::byte* packed, const std::optional<T>& value) {
  if (value) Packing<T>::write(packed, *value, *lexicon_);
}

void Decoder::decodePresent(const Entry& entry, const Type& type, std::byte* packed) {
  switch (type.kind) {
    case Kind::boolean: return put(packed, read_.boolean(entry));
    case Kind::int32: return decodeInteger<std::int32_t>(entry, type, packed);
    case Kind::int64: return decodeInteger<std::int64_t>(entry, type, packed);
    case Kind::float32:
    case Kind::vec2:
    case Kind::vec3:
    case Kind::quat:
    case Kind::color: return decodeFloats(entry, type, packed);
    case Kind::name: return decodeName(entry, type, packed);
    case Kind::text: return decodeText(entry, type, packed);
    case Kind::enumeration: return decodeEnum(entry, type, packed);
    case Kind::actor:
    case Kind::actorClass: return decodeReference(entry, type, packed);
    case Kind::tagSet: return decodeTags(entry, packed);
    case Kind::list: return decodeList(entry, type, packed);
    case Kind::structure: return decodeStruct(entry, type, packed);
  }
}

template <class Integer>
void Decoder::decodeInteger(const Entry& entry, const Type& type, std::byte* packed) {
  const auto limit = [&](const Value& given, std::int64_t widest) {
    return limits_ == Limits::apply ? given.toInteger().value_or(widest) : widest;
  };
  const auto value = read_.integer(entry, limit(type.min, std::numeric_limits<Integer>::min()),
                                   limit(type.max, std::numeric_limits<Integer>::max()));
  if (value) put<Integer>(packed, static_cast<Integer>(*value));
}

void Decoder::decodeFloats(const Entry& entry, const Type& type, std::byte* packed) {
  std::array<float, 4> all{};
  const auto floats = std::span(all).first(std::max<std::size_t>(type.floatCount(), 1));
  auto least = type.min.toFloat();
  auto most = type.max.toFloat();
  if (type.kind == Kind::float32) {
    const auto number = read_.number(entry);
    if (!number) return;
    all[0] = *number;
  } else if (type.kind == Kind::color) {
    const auto color = read_.color(entry);
    if (!color) return;
    all = std::bit_cast<decltype(all)>(*color);
    least = 0;
    most = 1;
  } else if (!read_.floats(entry, floats)) {
    return;
  }
  const auto isOutside = [&](float x) { return x < least.value_or(x) || x > most.value_or(x); };
  if (limits_ == Limits::apply && std::ranges::any_of(floats, isOutside)) {
    read_.refuse(entry, rangeText(least, most) + (floats.size() > 1 ? " in each component" : ""));
  }
  std::memcpy(packed, floats.data(), floats.size_bytes());
}

void Decoder::decodeName(const Entry& entry, const Type& type, std::byte* packed) {
  const auto name = read_.name(entry);
  const Named* known = name ? findByName<Named>(type.choices(), *name) : nullptr;
  if (name && known == nullptr && type.table != nullptr)
    return read_.diagnostics().error(entry.value.origin, "{}", unknownRow(type.table(), *name));
  put<Name>(packed, known != nullptr ? std::string_view(known->name) : name);
}

void Decoder::decodeText(const Entry& entry, const Type& type, std::byte* packed) {
  const auto text = read_.text(entry);
  if (!text) return;
  if (text->size() > type.maxLength) {
    return void(read_.refuse(entry, fmt::format("at most {} bytes long (its maxLength)", type.maxLength)));
  }
  put<PackedLength>(packed, static_cast<PackedLength>(text->size()));
  std::fill_n(packed + sizeof(PackedLength), type.maxLength, std::byte{});
  std::memcpy(packed + sizeof(PackedLength), text->data(), text->size());
}

void Decoder::decodeEnum(const Entry& entry, const Type& type, std::byte* packed) {
  const std::string* name = entry.value.asText();
  const Named* value = name != nullptr ? findByName<Named>(type.values, *name) : nullptr;
  if (value == nullptr)
    return void(read_.refuse(entry, type.values.empty() ? "null" : alternatives(namesOf(type.values))));
  *packed = static_cast<std::byte>(value - type.values.data());
}

void Decoder::decodeReference(const Entry& entry, const Type& type, std::byte* packed) {
  if (entry.value.isNull()) return packFresh(type, packed, *lexicon_);
  const auto name = read_.name(entry);
  if (!name) return;
  if (type.kind == Kind::actorClass) {
    put<Name>(packed, references_ != nullptr ? references_->actorClass(*name, entry.value.origin, type.base) : *name);
  } else if (references_ != nullptr) {
    put<ActorId>(packed, references_->actor(*name, entry.value.origin, type.base));
  }
}

void Decoder::decodeTags(const Entry& entry, std::byte* packed) {
  TagSetId set{};
  const auto items = read_.list(entry);
  for (std::size_t i = 0; i < items.size(); ++i) {
    const auto tag = read_.name({items[i], {}, &entry, i});
    if (tag && !tag->empty()) set = lexicon_->with(set, *tag);
  }
  put<TagSetId>(packed, set);
}

void Decoder::decodeList(const Entry& entry, const Type& type, std::byte* packed) {
  const auto items = read_.list(entry);
  if (items.size() > type.maxLength) {
    read_.diagnostics().error(entry.value.origin, "{} has {} items, but its maxLength is {}", entry.path(),
                              items.size(), type.maxLength);
  }
  std::fill_n(packed, sizeof(PackedLength) + type.maxLength * type.item().size, std::byte{});
  PackedLength length = 0;
  for (std::size_t i = 0; i < items.size() && length < type.maxLength; ++i) {
    std::byte* item = packed + sizeof(PackedLength) + length * type.item().size;
    packFresh(type.item(), item, *lexicon_);
    if (decodeWhole([&] { decode({items[i], {}, &entry, i}, type.item(), item); }, type.item())) {
      ++length;
    } else {
      std::fill_n(item, type.item().size, std::byte{});
    }
  }
  put<PackedLength>(packed, length);
}

void Decoder::decodeStruct(const Entry& entry, const Type& type, std::byte* packed) {
  if (entry.value.asMap() == nullptr) return void(read_.refuse(entry, "a mapping"));
  for (const Value::Member& member : *entry.value.asMap()) {
    const Field* field = findByName<Field>(type.members, member.key);
    if (field == nullptr) {
      read_.diagnostics().error(member.keyOrigin, "{} has no field {}{}", entry.path(), inQuotes(member.key),
                                read_.diagnostics().forgives() ? "" : suggestion(member.key, namesOf(type.members)));
      continue;
    }
    refuseTwoNames(entry, member, *field, read_.diagnostics());
    std::size_t offset = 0;
    for (const Field& earlier : std::span(type.members.data(), field)) offset += earlier.type.size;
    decode({member.value, member.key, &entry}, field->type, packed + offset);
  }
}

}  // namespace troupe::detail
