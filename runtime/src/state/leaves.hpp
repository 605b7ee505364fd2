#pragma once

#include <algorithm>
#include <troupe/state/table.hpp>
#include <utility>

// The values in a field that are neither lists nor structs.
namespace troupe::detail {

/// Whether a value of this type can hold one of these kinds, at any depth.
inline bool canHold(const Type& type, std::initializer_list<Kind> kinds) {
  return std::ranges::count(kinds, type.kind) > 0 ||
         std::ranges::any_of(type.members, [&](const Field& member) { return canHold(member.type, kinds); });
}

inline bool canHoldRows(const Type& type) {
  return type.table != nullptr || std::ranges::any_of(type.members, canHoldRows, &Field::type);
}

/// Of a packed list or text.
inline PackedLength lengthAt(const std::byte* packed) {
  PackedLength length = 0;
  std::memcpy(&length, packed, sizeof length);
  return length;
}

/// Calls `visit(type, packed)` for each that is there.
template <class Byte, class Visit>
void forEachLeaf(const Type& type, Byte* packed, const Visit& visit) {
  if (type.optional && *packed++ == std::byte{}) return;
  if (type.kind == Kind::structure) {
    for (const Field& member : type.members)
      forEachLeaf(member.type, std::exchange(packed, packed + member.type.size), visit);
  } else if (type.kind == Kind::list) {
    for (std::size_t i = 0; i < lengthAt(packed); ++i)
      forEachLeaf(type.item(), packed + sizeof(PackedLength) + i * type.item().size, visit);
  } else {
    visit(type, packed);
  }
}

/// Calls back with the names and the sets of tags in a column. Most repeats are left out.
template <class VisitName, class VisitSet>
void forEachNameIn(const Table& table, ColumnIndex column, VisitName visitName, VisitSet visitSet) {
  const Type& type = table.field(column).type;
  if (table.size() == 0 || !canHold(type, {Kind::name, Kind::actorClass, Kind::tagSet})) return;
  NameId lastName{};  // Neighbours mostly have the same.
  TagSetId lastSet{};
  const auto visitNew = [&]<class Id>(Id& last, const std::byte* packed, const auto& visit) {
    const Id id = Packing<Id>::read(packed, table.lexicon());
    if (id != Id{} && std::exchange(last, id) != id) visit(id);
  };
  for (Row row = 0; row < table.size(); ++row) {
    forEachLeaf(type, table.column(column).at(row), [&](const Type& leaf, const std::byte* packed) {
      if (leaf.kind == Kind::name || leaf.kind == Kind::actorClass) visitNew(lastName, packed, visitName);
      if (leaf.kind == Kind::tagSet) visitNew(lastSet, packed, visitSet);
    });
  }
}

}  // namespace troupe::detail
