#include <algorithm>
#include <cmath>
#include <troupe/core/error.hpp>
#include <troupe/core/value.hpp>
#include <utility>

namespace troupe {

Value::Value(Vec3 v) : data_(List{v.x, v.y, v.z}) {}
Value::Value(Quat q) : data_(List{q.x, q.y, q.z, q.w}) {}
Value::Value(List items) : data_(std::move(items)) {}
Value::Value(Map members) : data_(std::move(members)) {}

Value Value::list(std::initializer_list<Value> items) { return List(items); }
Value Value::map(std::initializer_list<Member> members) { return Map(members); }

std::optional<std::int64_t> Value::toInteger() const {
  if (const std::int64_t* integer = asInteger()) return *integer;
  constexpr double firstInexact = 0x1p53;
  const Real* real = asReal();
  if (real == nullptr || !(std::abs(real->wide) < firstInexact) || std::floor(real->wide) != real->wide) return {};
  return static_cast<std::int64_t>(real->wide);
}

const Value* Value::find(std::string_view key) const {
  const Map* members = asMap();
  if (members == nullptr) return nullptr;
  for (const Member& member : *members) {
    // Loading a level is mostly this, and the first letter spares it most calls of memcmp.
    if (member.key.size() == key.size() && (key.empty() || member.key[0] == key[0]) && member.key == key)
      return &member.value;
  }
  return nullptr;
}

Value& Value::operator[](std::string_view key) {
  if (isNull()) data_ = Map{};
  Map* members = asMap();
  if (members == nullptr) throw Error("only a mapping has keys");
  const auto found = std::ranges::find(*members, key, &Member::key);
  if (found != members->end()) return found->value;
  members->push_back({std::string(key), {}});
  return members->back().value;
}

bool Value::operator==(const Value& other) const {
  if (asReal() != nullptr || other.asReal() != nullptr) return toFloat() == other.toFloat();
  if (data_.index() != other.data_.index()) return false;
  if (const bool* flag = asBool()) return *flag == *other.asBool();
  if (const std::int64_t* integer = asInteger()) return *integer == *other.asInteger();
  if (const std::string* text = asText()) return *text == *other.asText();
  if (const List* items = asList()) return *items == *other.asList();
  if (isNull()) return true;
  return asMap()->size() == other.asMap()->size() && std::ranges::all_of(*asMap(), [&](const Member& member) {
           const Value* twin = other.find(member.key);
           return twin != nullptr && *twin == member.value;
         });
}

}  // namespace troupe
