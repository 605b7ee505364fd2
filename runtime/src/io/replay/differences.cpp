#include "io/replay/differences.hpp"

#include <map>

#include "core/text.hpp"
#include "core/value_reader.hpp"

namespace troupe {
namespace detail {
namespace {

/// Unlike `==`, it tells 0 from -0, as the hash does.
bool isSameValue(const Value& a, const Value& b) {
  const auto isNegativeZero = [](const Value& v) { return v.toFloat() == 0 && std::signbit(*v.toFloat()); };
  if (a.asList() != nullptr && b.asList() != nullptr) return std::ranges::equal(*a.asList(), *b.asList(), isSameValue);
  return a == b && isNegativeZero(a) == isNegativeZero(b);
}

bool holdsMappings(const Value& list) {
  return list.asList() != nullptr && (list.asList()->empty() || list.asList()->front().asMap() != nullptr);
}

std::string pathTo(const std::string& field, const std::string& key) { return field.empty() ? key : field + "." + key; }

/// The items of a list in each of two saves, by the number under a key.
std::map<std::int64_t, std::array<const Value*, 2>> matched(const std::array<const Value*, 2>& saves,
                                                            std::string_view list, std::string_view key) {
  std::map<std::int64_t, std::array<const Value*, 2>> items;
  for (const std::size_t side : {0U, 1U}) {
    const Value* all = saves[side]->find(list);
    if (all == nullptr || all->asList() == nullptr) continue;
    for (const Value& item : *all->asList()) {
      const Value* number = item.find(key);
      items[number != nullptr ? number->toInteger().value_or(-1) : -1][side] = &item;
    }
  }
  return items;
}

std::string textOf(const Value& mapping, std::string_view key) {
  const Value* value = mapping.find(key);
  return value != nullptr && value->asText() != nullptr ? *value->asText() : "";
}

/// With its fields side by side, as the columns of its class are, and without what follows from them.
Value flattenedActor(const Value& actor) {
  Value flat = Value::map({});
  for (const Value::Member& member : membersIn(actor)) {
    const bool isSection = member.key == "props" || member.key == "state" || member.key == "runtime";
    if (isSection && member.value.asMap() != nullptr) {
      for (const Value::Member& field : *member.value.asMap()) flat[field.key] = field.value;
    } else if (member.key != "components") {
      flat[member.key] = member.value;
    }
  }
  return flat;
}

Value restOfSave(const Value& save) {
  Value::Map rest;
  for (const Value::Member& member : *save.asMap()) {
    constexpr std::array apart{"actors", "seats", "hash", "joined", "eventCounts"};
    if (std::ranges::find(apart, member.key) == apart.end()) rest.push_back(member);
  }
  return rest;
}

}  // namespace

void Differences::compare(const std::string& actor, const std::string& field, const Value* before, const Value* after) {
  if (found.size() >= limit_ || before == after) return;
  const bool both = before != nullptr && after != nullptr;
  if (both && before->asMap() != nullptr && after->asMap() != nullptr) {
    for (const auto& [key, value, origin] : *before->asMap())
      compare(actor, pathTo(field, key), &value, after->find(key));
    for (const auto& [key, value, origin] : *after->asMap()) {
      if (before->find(key) == nullptr) compare(actor, pathTo(field, key), nullptr, &value);
    }
  } else if (both && holdsMappings(*before) && holdsMappings(*after)) {
    const auto at = [](const Value::List& items, std::size_t index) {
      return index < items.size() ? &items[index] : nullptr;
    };
    for (std::size_t index = 0; index < std::max(before->asList()->size(), after->asList()->size()); ++index) {
      compare(actor, fmt::format("{}[{}]", field, index), at(*before->asList(), index), at(*after->asList(), index));
    }
  } else if (!both || !isSameValue(*before, *after)) {
    const auto kept = [](const Value* value) { return value != nullptr ? std::optional(*value) : std::nullopt; };
    found.push_back({actor, field, kept(before), kept(after)});
  }
}

std::vector<Difference> differencesOfSaves(const Value& before, const Value& after) {
  Differences differences(SIZE_MAX);
  for (const auto& [id, sides] : matched({&before, &after}, "actors", "id")) {
    const Value& known = *(sides[0] != nullptr ? sides[0] : sides[1]);
    const std::string actorClass = textOf(known, "class");
    const std::string label =
        textOf(known, "name").empty() ? fmt::format("{}#{}", actorClass, id) : textOf(known, "name");
    if (sides[0] == nullptr || sides[1] == nullptr) {
      const Value number = id;
      differences.compare(label, actorClass + ".id", sides[0] != nullptr ? &number : nullptr,
                          sides[1] != nullptr ? &number : nullptr);
    } else {
      const std::array flat{flattenedActor(*sides[0]), flattenedActor(*sides[1])};
      differences.compare(label, actorClass, &flat.front(), &flat.back());
    }
  }
  for (const auto& [seat, sides] : matched({&before, &after}, "seats", "seat")) {
    differences.compare({}, fmt::format("seats[{}]", seat), sides[0], sides[1]);
  }
  const std::array rest{restOfSave(before), restOfSave(after)};
  differences.compare({}, {}, &rest.front(), &rest.back());
  return std::move(differences.found);
}

Value toValue(std::span<const Difference> differences) {
  Value::List values;
  for (const Difference& difference : differences) {
    Value& value = values.emplace_back(Value::map({{"field", difference.field}}));
    if (!difference.actor.empty()) value["actor"] = difference.actor;
    if (difference.before) value["before"] = *difference.before;
    if (difference.after) value["after"] = *difference.after;
  }
  return values;
}

}  // namespace detail

std::string Difference::text() const {
  const auto shown = [](const std::optional<Value>& value) {
    return value ? detail::shortened(toJson(*value)) : "(not there)";
  };
  return fmt::format("{}{}{}: {} -> {}", actor, actor.empty() ? "" : ": ", field, shown(before), shown(after));
}

}  // namespace troupe
