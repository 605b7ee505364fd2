#include "io/class_description.hpp"

#include "actors/seats.hpp"
#include "actors/signals.hpp"
#include "core/value_reader.hpp"

namespace troupe::detail {
namespace {

template <class Range>
Value listOf(const Range& texts) {
  return Value::List(texts.begin(), texts.end());
}

Value audienceValue(Audience audience) { return audience == Audience::all ? "all" : "owner"; }

Value describeField(const Field& field);

/// With the keys of a definition.
Value describeType(const Type& type) {
  constexpr std::array kinds{"bool", "int",  "int64", "float", "vec2",  "vec3", "quat", "color",
                             "name", "text", "enum",  "actor", "class", "tags", "list", "struct"};
  static_assert(kinds.size() == static_cast<std::size_t>(Kind::structure) + 1);
  Value value = Value::map({{"type", kinds[static_cast<std::size_t>(type.kind)]}});
  if (type.optional) value["optional"] = true;
  if (!type.min.isNull()) value["min"] = type.min;
  if (!type.max.isNull()) value["max"] = type.max;
  if (type.maxLength != 0) value["maxLength"] = static_cast<std::int64_t>(type.maxLength);
  if (!type.base.empty()) value["of"] = type.base;
  if (type.table != nullptr) {
    value["type"] = "row";
    value["of"] = type.table().name;
  }
  if (type.kind == Kind::enumeration || type.table != nullptr) value["values"] = listOf(namesOf(type.choices()));
  if (type.kind == Kind::list) value["of"] = describeType(type.item());
  if (type.kind == Kind::structure) {
    for (const Field& member : type.members) value["fields"][member.name] = describeField(member);
  }
  return value;
}

Value describeField(const Field& field) {
  Value value = field.type.meaning != nullptr ? field.type.meaning->declaration : describeType(field.type);
  if (field.type.meaning == nullptr) value["default"] = field.initial;
  if (field.required) value["required"] = true;
  if (field.replicate != Audience::none) value["replicate"] = audienceValue(field.replicate);
  if (!field.unit.empty()) value["unit"] = field.unit;
  if (!field.doc.empty()) value["doc"] = field.doc;
  return value;
}

Value describeFields(std::span<const Field> fields) {
  Value::Map described;
  for (const Field& field : fields) {
    if (field.section != Section::cosmetic) described.push_back({field.name, describeField(field)});
  }
  return described;
}

Value describeComponent(const ComponentDefinition& component) {
  Value value = Value::map({{"type", component.type}});
  if (!component.attach.empty()) value["attach"] = component.attach;
  for (const Value::Member& setting : component.settings) value[setting.key] = setting.value;
  for (const Binding& binding : component.bindings) value[binding.setting] = "$" + binding.prop;
  return value;
}

Value classKeysOf(const ClassDefinition& definition) {
  const Presence presence = definition.overlaps;
  return Value::map({{"capacity", std::int64_t{definition.capacity}},
                     {"tags", listOf(definition.tags)},
                     {"health", definition.health > 0 ? Value(definition.health) : Value()},
                     {"destroyOnDeath", definition.destroyOnDeath},
                     {"overlaps", presence == Presence::point ? Value("point") : Value(presence == Presence::shape)},
                     {"lifeSpan", definition.lifeSpan},
                     {"timers", listOf(namesOf(definition.timers))}});
}

/// What a definition says of a field that can change a run: its default, or each setting of a part.
void addSettings(Value& settings, const std::string& name, const Field& field) {
  if (field.section == Section::cosmetic) return;
  if (field.type.meaning == nullptr) return void(settings[name] = field.initial);
  for (const Value::Member& key : *field.type.meaning->declaration.asMap()) settings[name + "." + key.key] = key.value;
}

Value gameSettingsOf(const Game& game) {
  const PlayerDefinition& player = game.settings().player;
  Value settings = Value::map({{"stepRate", game.stepRate()},
                               {"gravity", game.gravity()},
                               {"seats", game.seatCount()},
                               {"layers", listOf(game.layers())},
                               {"player.class", player.pawn != nullptr ? Value(player.pawn->name().text()) : Value()}});
  for (const auto& [key, word] : player.options) settings["player." + key] = word;
  const RulesDefinition& rules = game.rules(Module::game);
  for (const Field& field : rules.input) settings["input." + field.name] = field.initial;
  for (const Field& field : rules.globals) settings["globals." + field.name] = field.initial;
  for (const Field& field : rules.seatState) settings["seatState." + field.name] = field.initial;
  for (const Field& field : rules.parts) addSettings(settings, "parts." + field.name, field);
  for (const TableDefinition* table : game.tables()) {
    const Value rows = game.data().rowsOf(*table);
    for (const Value::Member& row : membersIn(rows)) {
      for (const Value::Member& field : membersIn(row.value))
        settings.asMap()->push_back({fmt::format("tables.{}.{}.{}", table->name, row.key, field.key), field.value});
    }
  }
  return settings;
}

}  // namespace

Value describeClass(const Game::Class& actorClass) {
  const ClassDefinition& definition = actorClass.info->definition();
  Value value =
      Value::map({{"name", actorClass.name},
                  {"doc", definition.doc},
                  {"extends", definition.parent != nullptr ? Value(definition.parent->name().text()) : Value()},
                  {"components", Value::map({})},
                  {"props", Value::map({})},
                  {"state", Value::map({})},
                  {"cosmetic", Value::map({})},
                  {"signals", listOf(signalsOf(definition))},
                  {"events", listOf(definition.events)},
                  {"hooks", Value::list({})}});
  for (const ComponentDefinition& component : definition.components) {
    value["components"][component.name] = describeComponent(component);
  }
  for (const Field& field : definition.fields) {
    const bool isCosmetic = field.section == Section::cosmetic;
    value[isCosmetic                        ? "cosmetic"
          : field.section == Section::props ? "props"
                                            : "state"][field.name] = describeField(field);
  }
  forEachHook([&](const char* name, auto hook) {
    if (definition.hooks.*hook != nullptr) value["hooks"].asList()->emplace_back(name);
  });
  if (definition.unique) value["unique"] = true;
  if (definition.replicatesHealth != Audience::none)
    value["replicatesHealth"] = audienceValue(definition.replicatesHealth);
  const Value keys = classKeysOf(definition);
  for (const Value::Member& key : membersIn(keys)) value[key.key] = key.value;
  return value;
}

Value describeGame(const Game& game) {
  const RulesDefinition& rules = game.rules(Module::game);
  const PlayerDefinition& player = game.settings().player;
  Value value = Value::map(
      {{"name", game.name()},
       {"doc", ""},
       {"version", game.version()},
       {"stepRate", game.stepRate()},
       {"gravity", game.gravity()},
       {"seats", game.seatCount()},
       {"online", game.settings().sendsFrames ? "frames" : "rollback"},
       {"player", Value::map({{"class", player.pawn != nullptr ? Value(player.pawn->name().text()) : Value()}})},
       {"layers", listOf(game.layers())},
       {"input", Value::map({})},
       {"messages", describeFields(rules.messages)},
       {"cues", describeFields(rules.cues)},
       {"globals", describeFields(rules.globals)},
       {"seatState", describeFields(rules.seatState)},
       {"parts", describeFields(rules.parts)},
       {"systems", listOf(namesOf(rules.systems))},
       {"hooks", Value::list({})}});
  for (const auto& [key, word] : player.options) value["player"][key] = word;
  for (const Field& input : inputFields(game))
    value["input"][input.name] = isButton(input) ? Value::map({{"type", "button"}}) : describeField(input);
  forEachGameHook([&](const char* name, auto hook) {
    if (rules.hooks.*hook != nullptr) value["hooks"].asList()->emplace_back(name);
  });
  return value;
}

Value describeTable(const Game& game, const TableDefinition& table) {
  return Value::map({{"name", table.name},
                     {"doc", table.doc},
                     {"fields", describeFields(table.fields)},
                     {"rows", game.data().rowsOf(table)}});
}

Value settingsOf(const Game& game) {
  Value all = Value::map({{"game", gameSettingsOf(game)}});
  for (const Game::Class& actorClass : game.classes()) {
    const ClassDefinition& definition = actorClass.info->definition();
    Value& settings = all[actorClass.name] = classKeysOf(definition);
    for (const Field& field : definition.fields) addSettings(settings, field.name, field);
    for (const ComponentDefinition& component : definition.components) {
      const Value described = describeComponent(component);
      for (const Value::Member& key : membersIn(described)) settings[component.name + "." + key.key] = key.value;
    }
  }
  return all;
}

}  // namespace troupe::detail
