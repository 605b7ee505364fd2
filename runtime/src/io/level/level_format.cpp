#include "io/level/level_format.hpp"

#include "actors/limits.hpp"
#include "core/bits.hpp"
#include "io/key_reader.hpp"
#include "io/level/manifest.hpp"

namespace troupe::detail {
namespace {

constexpr int levelFormat = 1;

std::vector<std::string> tagsFrom(const KeyReader& keys) {
  std::vector<std::string> tags;
  for (const Value& item : keys.list("tags")) {
    const Entry entry{item, "a tag"};
    const auto tag = keys.values().name(entry);
    if (tag && tag->empty()) keys.values().refuse(entry, "a name");
    if (tag && !tag->empty()) tags.emplace_back(*tag);
  }
  return tags;
}

Mention actorNameFrom(const KeyReader& keys) {
  Mention name = keys.requiredMention("name");
  if (isActorName(name.text)) return name;
  keys.values().refuse(*keys.entry("name"), actorNameRule);
  return {};
}

std::vector<Connection> connectionsFrom(const KeyReader& level, Diagnostics& diagnostics) {
  std::vector<Connection> connections;
  for (const Value& value : level.list("connections")) {
    const KeyReader keys({value, "a connection"}, diagnostics, {"from", "event", "to", "signal"}, {});
    Connection wire{keys.requiredMention("from"), keys.requiredMention("event"), keys.requiredMention("to"),
                    keys.requiredMention("signal")};
    if (wire.from.text.empty() || wire.event.text.empty() || wire.to.text.empty() || wire.signal.text.empty()) continue;
    connections.push_back(std::move(wire));
  }
  return connections;
}

std::vector<Capacity> capacitiesFrom(const KeyReader& level) {
  std::vector<Capacity> capacities;
  const Value given = level.mapping("capacities");
  if (given.isNull()) return capacities;
  const Entry all{given, "capacities"};
  for (const Value::Member& member : *given.asMap()) {
    const auto room = level.values().integer({member.value, member.key, &all}, 0, maxActors);
    capacities.push_back({{member.key, member.keyOrigin}, static_cast<std::uint32_t>(room.value_or(0))});
  }
  return capacities;
}

/// Compares bits, since -0 is not 0 to the hash.
template <class T>
void putUnless(Value& mapping, std::string_view key, T value, T usual) {
  if (!sameBits(value, usual)) mapping[key] = value;
}

}  // namespace

std::optional<LevelActor> actorFromValue(const Value& value, Diagnostics& diagnostics) {
  const KeyReader keys({value, "an actor"}, diagnostics, {"class"},
                       {"name", "position", "yaw", "rotation", "scale", "velocity", "props", "tags", "health",
                        "lifeSpan", "owner", "instigator", "attach"});
  LevelActor actor{
      .actorClass = keys.requiredMention("class"),
      .name = actorNameFrom(keys),
      .position = keys.place("position").value_or(Vec3{}),
      .rotation = keys.rotation().value_or(Quat{}),
      .scale = keys.scale().value_or(Vec3{1, 1, 1}),
      .velocity = keys.vector("velocity").value_or(Vec3{}),
      .props = keys.mapping("props"),
      .tags = tagsFrom(keys),
      .health = keys.positive("health"),
      .lifeSpan = keys.amount("lifeSpan"),
      .owner = keys.requiredMention("owner"),
      .instigator = keys.requiredMention("instigator"),
      .attach = keys.requiredMention("attach"),
  };
  return actor.actorClass.text.empty() ? std::nullopt : std::optional(std::move(actor));
}

Level levelFromValue(const Value& root, const AssetsResolver& resolve, Diagnostics& diagnostics) {
  KeyReader::requireFormat(root, levelFormat, diagnostics);
  const KeyReader keys({root, "a level"}, diagnostics, {"format"},
                       {"actors", "connections", "capacities", "globals", "assets", "scene", "$schema"});
  keys.mention("$schema");
  Level level{.connections = connectionsFrom(keys, diagnostics),
              .capacities = capacitiesFrom(keys),
              .globals = keys.mapping("globals"),
              .assets = keys.entry("assets") ? resolve(*keys.entry("assets")) : std::nullopt};
  const auto actors = keys.list("actors");
  level.actors.reserve(actors.size());
  for (const Value& value : actors) {
    if (diagnostics.full()) break;
    if (auto actor = actorFromValue(value, diagnostics)) level.actors.push_back(std::move(*actor));
  }
  return level;
}

Value toValue(const LevelActor& actor) {
  Value value = Value::map({{"class", actor.actorClass.text}});
  const auto putName = [&](std::string_view key, const Mention& name) {
    if (!name.text.empty()) value[key] = name.text;
  };
  putName("name", actor.name);
  putUnless(value, "position", actor.position, {});
  putUnless(value, "rotation", actor.rotation, {});
  putUnless(value, "scale", actor.scale, {1, 1, 1});
  putUnless(value, "velocity", actor.velocity, {});
  if (!actor.props.isNull()) value["props"] = actor.props;
  if (!actor.tags.empty()) value["tags"] = Value::List(actor.tags.begin(), actor.tags.end());
  if (actor.health) value["health"] = *actor.health;
  if (actor.lifeSpan) value["lifeSpan"] = *actor.lifeSpan;
  putName("owner", actor.owner);
  putName("instigator", actor.instigator);
  putName("attach", actor.attach);
  return value;
}

Value toValue(const Level& level, const WriteCollider& write) {
  Value::List actors;
  actors.reserve(level.actors.size());
  for (const LevelActor& actor : level.actors) actors.push_back(toValue(actor));
  Value::List connections;
  for (const auto& [from, event, to, signal] : level.connections) {
    connections.push_back(
        Value::map({{"from", from.text}, {"event", event.text}, {"to", to.text}, {"signal", signal.text}}));
  }
  Value value = Value::map({{"format", levelFormat}});
  value["actors"] = std::move(actors);
  value["connections"] = std::move(connections);
  if (!level.globals.isNull()) value["globals"] = level.globals;
  if (level.assets) value["assets"] = toValue(*level.assets, write);
  for (const auto& [actorClass, room] : level.capacities) value["capacities"][actorClass.text] = std::int64_t{room};
  return value;
}

}  // namespace troupe::detail
