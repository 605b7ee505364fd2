// From each released format of saves to the next.

#include <map>
#include <set>

#include "core/value_reader.hpp"
#include "io/save/inline_colliders.hpp"
#include "io/save/save_format.hpp"

namespace troupe::detail {
namespace {

std::span<const Value> itemsAt(const Value* value, std::initializer_list<std::string_view> keys) {
  for (const std::string_view key : keys) value = value != nullptr ? value->find(key) : nullptr;
  return value != nullptr && value->asList() != nullptr ? std::span(*value->asList()) : std::span<const Value>();
}

/// Format 1 only counts the actors that levels placed. The earliest of each class are taken for those.
void markPlacedActors(Value& content) {
  if (content.find("capacities") == nullptr || content["capacities"].asMap() == nullptr) return;
  std::map<std::string, std::int64_t> placed;
  for (Value::Member& actorClass : *content["capacities"].asMap()) {
    const Value* count = actorClass.value.find("placed");
    if (count == nullptr) continue;
    placed[actorClass.key] = count->toInteger().value_or(0);
    std::erase_if(*actorClass.value.asMap(), [](const Value::Member& member) { return member.key == "placed"; });
  }
  if (itemsAt(&content, {"actors"}).empty()) return;
  for (Value& actor : *content["actors"].asList()) {
    const Value* name = actor.find("class");
    if (name == nullptr || name->asText() == nullptr || placed[*name->asText()] <= 0) continue;
    --placed[*name->asText()];
    if (actor["runtime"].isNull() || actor["runtime"].asMap() != nullptr) actor["runtime"]["life.placed"] = true;
  }
}

/// Format 1 does not say which seats were taken out of it. In one that was edited, their items give them away.
void listJoinedSeats(Value& content, bool wasEdited) {
  std::set<std::int64_t> seats;
  const auto add = [&](std::span<const Value> items, std::string_view key) {
    for (const Value& item : items) {
      if (const Value* seat = item.find(key); seat != nullptr && seat->toInteger()) seats.insert(*seat->toInteger());
    }
  };
  add(itemsAt(&content, {"seats"}), "seat");
  if (wasEdited) add(itemsAt(&content, {"parts", "inventory", "stacks"}), "owner");

  Value::List joined;
  for (std::int64_t seat = 0; std::cmp_less(seat, maxSeats); ++seat) {
    if (!seats.contains(seat)) continue;
    Value& entry = joined.emplace_back(Value::map({{"seat", seat}}));
    const Value pawnName = fmt::format("player{}", seat);
    for (const Value& actor : itemsAt(&content, {"actors"})) {
      const Value* name = actor.find("name");
      if (name != nullptr && *name == pawnName && actor.find("id") != nullptr) entry["pawn"] = *actor.find("id");
    }
  }
  content["joined"] = std::move(joined);
}

/// The points of format 1 are those of another solver. Only that the two have met is kept, so that they do not hit
/// each other again.
void dropContactPoints(Value& content) {
  if (itemsAt(&content, {"runtime", "contacts"}).empty()) return;
  for (Value& contact : *content["runtime"]["contacts"].asList()) {
    if (contact.asMap() == nullptr) continue;
    contact["points"] = Value::List();
    contact["met"] = 1;
  }
}

}  // namespace

void migrateSave(Value& content, bool wasEdited, Diagnostics& diagnostics) {
  if (content.find("format") == nullptr || content["format"] != Value(1)) return;
  markPlacedActors(content);
  listJoinedSeats(content, wasEdited);
  dropContactPoints(content);
  migrateInlineColliders(content, diagnostics);
  diagnostics.throwIfAny();
  content["format"] = 2;
}

}  // namespace troupe::detail
