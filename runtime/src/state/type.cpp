#include <troupe/state/packing.hpp>
#include <troupe/state/type.hpp>

namespace troupe::detail {
namespace {

/// 0 for the kinds whose size depends on more than their kind.
std::size_t fixedSize(Kind kind) {
  switch (kind) {
    case Kind::boolean:
    case Kind::enumeration: return 1;
    case Kind::int32:
    case Kind::float32: return 4;
    case Kind::int64:
    case Kind::vec2:
    case Kind::name:
    case Kind::actor:
    case Kind::actorClass:
    case Kind::tagSet: return 8;
    case Kind::vec3: return 12;
    case Kind::quat:
    case Kind::color: return 16;
    case Kind::text:
    case Kind::list:
    case Kind::structure: break;
  }
  return 0;
}

}  // namespace

Type::Type(Kind ofKind) : kind(ofKind), size(fixedSize(ofKind)) {}

Type Type::name(std::vector<Named> known) {
  Type type(Kind::name);
  type.values = std::move(known);
  return type;
}

Type Type::itemName() {
  Type type(Kind::name);
  type.base = "item";
  return type;
}

Type Type::row(const TableDefinition& (*table)()) {
  Type type(Kind::name);
  type.table = table;
  return type;
}

Type Type::text(std::size_t maxLength) {
  Type type(Kind::text);
  type.maxLength = maxLength;
  type.size = sizeof(PackedLength) + maxLength;
  return type;
}

Type Type::enumeration(std::vector<Named> values) {
  Type type(Kind::enumeration);
  type.values = std::move(values);
  return type;
}

Type Type::actor(std::string base) {
  Type type(Kind::actor);
  type.base = std::move(base);
  return type;
}

Type Type::actorClass(std::string base) {
  Type type(Kind::actorClass);
  type.base = std::move(base);
  return type;
}

Type Type::list(Type item, std::size_t maxLength) {
  Type type(Kind::list);
  type.maxLength = maxLength;
  type.size = sizeof(PackedLength) + maxLength * item.size;
  type.members.push_back({.type = std::move(item)});
  return type;
}

Type Type::structure(std::vector<Field> members) {
  Type type(Kind::structure);
  for (const Field& member : members) type.size += member.type.size;
  type.members = std::move(members);
  return type;
}

Type Type::atLeast(Value least) && {
  min = std::move(least);
  return std::move(*this);
}

Type Type::atMost(Value most) && {
  max = std::move(most);
  return std::move(*this);
}

Type Type::orNull() && {
  optional = true;
  ++size;
  return std::move(*this);
}

const Type& Type::item() const { return members.front().type; }

const std::vector<Named>& Type::choices() const { return table != nullptr ? table().rows : values; }

std::size_t Type::floatCount() const {
  const bool isFloats = kind == Kind::vec2 || kind == Kind::vec3 || kind == Kind::quat || kind == Kind::color;
  return isFloats ? fixedSize(kind) / sizeof(float) : 0;
}

}  // namespace troupe::detail
