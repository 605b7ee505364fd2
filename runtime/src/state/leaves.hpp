#pragma once

#include <algorithm>
#include <troupe/state/packing.hpp>
#include <troupe/state/type.hpp>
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

/// Calls `visit(type, packed)` for each that is there.
template <class Byte, class Visit>
void forEachLeaf(const Type& type, Byte* packed, const Visit& visit) {
  if (type.optional && *packed++ == std::byte{}) return;
  if (type.kind == Kind::structure) {
    for (const Field& member : type.members)
      forEachLeaf(member.type, std::exchange(packed, packed + member.type.size), visit);
  } else if (type.kind == Kind::list) {
    PackedLength length = 0;
    std::memcpy(&length, packed, sizeof length);
    for (std::size_t i = 0; i < length; ++i)
      forEachLeaf(type.item(), packed + sizeof length + i * type.item().size, visit);
  } else {
    visit(type, packed);
  }
}

}  // namespace troupe::detail
