#include "mutation.hpp"

#include <troupe/io/json.hpp>

#include "io/document.hpp"

namespace troupe::fuzz {
namespace {

constexpr const char* extremes = R"([0, 1, -1, 2, 3, 63, 64, 255, 256, 65536, 2147483647, -2147483648, 4294967295,
  9007199254740992, 9223372036854775807, -0.0, 0.5, 1e-3, 1e-20, 1e-45, 1e6, -1e6, 1e19, 3.4e38, -3.4e38,
  null, true, false, "", "#1", "#99", "Ball#1", [], {}, [0, 0, 0], [0, 0, 0, 0], [3e38, 3e38, 3e38]])";

template <class Items>
auto& anyOf(Items& items, std::mt19937& random) {
  return items[random() % items.size()];
}

void gather(Value& value, std::vector<Value*>& all) {
  all.push_back(&value);
  if (Value::List* items = value.asList()) {
    for (Value& item : *items) gather(item, all);
  } else if (Value::Map* members = value.asMap()) {
    // A replay's settings are most of its values, and are only ever compared.
    for (Value::Member& member : *members) {
      if (member.key != "classes" && member.key != "columns") gather(member.value, all);
    }
  }
}

/// Removes one, or adds one of `others` anywhere.
template <class Items>
void splice(Items& items, const Items* others, std::mt19937& random) {
  if (!items.empty() && random() % 2 == 0) {
    items.erase(items.begin() + static_cast<std::ptrdiff_t>(random() % items.size()));
  } else if (others != nullptr && !others->empty()) {
    auto added = anyOf(*others, random);
    items.insert(items.begin() + static_cast<std::ptrdiff_t>(random() % (items.size() + 1)), std::move(added));
  }
}

void change(Value& value, const Value& other, std::mt19937& random) {
  static const Value::List unusual = *fromJson(extremes).asList();
  const bool isGentle = random() % 3 != 0;
  if (isGentle && value.asList() != nullptr) return splice(*value.asList(), value.asList(), random);
  if (isGentle && value.asMap() != nullptr) return splice(*value.asMap(), other.asMap(), random);
  const bool borrows = isGentle && (value.asText() != nullptr) == (other.asText() != nullptr) && random() % 2 == 0;
  value = Value(borrows ? other : anyOf(unusual, random));
}

}  // namespace

bool mutateValue(std::string& text, std::mt19937& random) {
  const std::size_t start = text.size() > 1 && text[1] == '{' ? 1 : 0;
  Value root;
  try {
    const bool isJson = text[start] == '{';
    root = parseDocument({}, text.substr(start), isJson ? detail::Syntax::json : detail::Syntax::yaml).root;
  } catch (const InputError&) {
    return false;
  }
  std::vector<Value*> all;
  gather(root, all);
  Value& changed = *anyOf(all, random);
  change(changed, *anyOf(all, random), random);
  text.replace(start, std::string::npos, toJson(root));
  return true;
}

}  // namespace troupe::fuzz
