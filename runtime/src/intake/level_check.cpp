#include "intake/level_check.hpp"

#include "actors/components/components.hpp"
#include "actors/lifecycle.hpp"
#include "actors/limits.hpp"
#include "actors/seats.hpp"
#include "actors/signals.hpp"
#include "core/value_reader.hpp"
#include "intake/asset_check.hpp"
#include "intake/joint_check.hpp"

namespace troupe::detail {
namespace {

/// A file's reader has refused these already, each at its own place. This is for levels that were made in code.
void checkValues(const LevelActor& actor, Diagnostics& diagnostics) {
  const auto require = [&](bool holds, std::string_view key, std::string_view rule) {
    if (!holds) diagnostics.error(actor.actorClass.origin, "{} of a {} must be {}", key, actor.actorClass.text, rule);
  };
  require(isActorName(actor.name.text), "the name", actorNameRule);
  require(isPlace(actor.position), "the position", placeRule);
  require(isRotation(actor.rotation), "the rotation", rotationRule);
  require(isScale(actor.scale), "the scale", positiveRule);
  require(faultsIn(actor.velocity) == 0, "the velocity", "finite");
  require(isPositive(actor.health.value_or(1)), "the health", positiveRule);
  require(isAmount(actor.lifeSpan.value_or(0)), "the lifeSpan", amountRule);
  for (const std::string& tag : actor.tags) require(!tag.empty() && isValidName(tag), "each tag", "a name");
}

void checkConnection(const Connection& connection, LevelReferences& references, Diagnostics& diagnostics) {
  if (connection.from.text.empty() || connection.to.text.empty()) {
    diagnostics.error(connection.from.origin, "a connection needs the names of two actors");
  }
  if (const ClassInfo* sender = references.member(connection.from).info) {
    const auto events = connectableEventsOf(sender->definition());
    if (std::ranges::find(events, connection.event.text) == events.end()) {
      diagnostics.error(connection.event.origin, "{} has no event {}{}", sender->name(),
                        inQuotes(connection.event.text), suggestion(connection.event.text, events));
    }
  }
  const ClassInfo* receiver = references.member(connection.to).info;
  if (receiver != nullptr && !takesSignal(receiver->definition(), connection.signal.text)) {
    diagnostics.error(connection.signal.origin, "{}", unknownSignal(receiver->definition(), connection.signal.text));
  }
}

void checkCapacities(const Level& level, LevelReferences& references, Diagnostics& diagnostics) {
  std::uint64_t total = 0;
  for (const Capacity& capacity : level.capacities) {
    references.classNamed(capacity.actorClass.text, capacity.actorClass.origin);
    total += capacity.room;
    if (total > maxActors && total - capacity.room <= maxActors) {
      diagnostics.error(capacity.actorClass.origin, "the capacities add up to more than {}", maxActors);
    }
  }
  if (level.actors.size() > maxActors) {
    diagnostics.error(level.actors[maxActors].actorClass.origin, "a level can have at most {} actors", maxActors);
  }
}

void checkRequired(const LevelActor& actor, const Game::Class& actorClass, Diagnostics& diagnostics) {
  for (const Field& field : actorClass.info->definition().fields) {
    if (!field.required) continue;
    const Value* given = actor.props.find(field.name);
    for (const std::string& earlier : field.renamedFrom) given = given != nullptr ? given : actor.props.find(earlier);
    if (given == nullptr)
      diagnostics.error(actor.actorClass.origin, "a {} needs the prop {}", actorClass.name, inQuotes(field.name));
  }
}

}  // namespace

void checkButtons(const LevelActor& actor, const ClassDefinition& definition, std::span<const Field> inputs,
                  Diagnostics& diagnostics) {
  for (const ComponentDefinition& component : definition.components) {
    for (const Reference& reference : component.references) {
      if (reference.referent != Referent::button) continue;
      const Mention button = settingOf(actor, definition, component, reference.setting);
      if (!buttonNamed(inputs, button.text)) diagnostics.error(button.origin, "{}", unknownButton(inputs, button.text));
    }
  }
}

const Value* valueOf(const LevelActor& actor, const ClassDefinition& definition, const ComponentDefinition& component,
                     std::string_view key) {
  const Value* value = constantOf(component, key);
  const auto binding = std::ranges::find(component.bindings, key, &Binding::setting);
  if (binding != component.bindings.end()) {
    const auto* prop = findByName<Field>(definition.fields, binding->prop);
    value = &prop->initial;
    for (const Value::Member& given : membersIn(actor.props)) {
      if (findByName<Field>(definition.fields, given.key) == prop) value = &given.value;
    }
  }
  return value != nullptr && !value->isNull() ? value : nullptr;
}

Origin originOf(const Value* setting, const LevelActor& actor) {
  return setting != nullptr && setting->origin.offset != Origin::nowhere ? setting->origin : actor.actorClass.origin;
}

Mention settingOf(const LevelActor& actor, const ClassDefinition& definition, const ComponentDefinition& component,
                  std::string_view key) {
  const Value* value = valueOf(actor, definition, component, key);
  if (value == nullptr || value->asText() == nullptr) return {};
  return {*value->asText(), originOf(value, actor)};
}

void checkLevel(const Level& level, LevelReferences& references, Diagnostics& diagnostics) {
  Lexicon scratch;
  Decoder decoder(scratch, diagnostics, &references, Limits::apply);
  const std::vector<Field> inputs = inputFields(references.game());
  std::set<const ClassInfo*> uniques;
  for (std::size_t index = 0; index < level.actors.size() && !diagnostics.full(); ++index) {
    const LevelActor& actor = level.actors[index];
    readAheadOf(actor, level.actors);
    checkValues(actor, diagnostics);
    for (const Mention* other : {&actor.owner, &actor.instigator, &actor.attach}) references.member(*other);
    const Game::Class* actorClass = references.classOf(index);
    if (actorClass == nullptr) continue;
    const ClassDefinition& definition = actorClass->info->definition();
    decoder.checkSection({actor.props, "props"}, Section::props, actorClass->name, definition.fields);
    checkRequired(actor, *actorClass, diagnostics);
    checkButtons(actor, definition, inputs, diagnostics);
    if (const ClassInfo* base = uniqueBaseOf(*actorClass->info); base != nullptr && !uniques.insert(base).second) {
      diagnostics.error(actor.actorClass.origin, "a level can have only one {}; remove this one or the first",
                        base->name());
    }
    if (const std::string& kind = definition.unattachableAs; !actor.attach.text.empty() && !kind.empty()) {
      diagnostics.error(actor.attach.origin, "{} is {}, which cannot be attached", actorClass->name, kind);
    }
  }
  decoder.checkSection({level.globals, "globals"}, Section::state, "globals",
                       references.game().rules(Module::game).globals);
  attachmentOrder(level.actors, references, diagnostics);
  if (diagnostics.ok()) checkJoints(level.actors, references, diagnostics);
  for (const Connection& connection : level.connections) checkConnection(connection, references, diagnostics);
  checkCapacities(level, references, diagnostics);
  checkAssets(level, references, diagnostics);
}

std::vector<std::size_t> attachmentOrder(std::span<const LevelActor> actors, const LevelReferences& references,
                                         Diagnostics& diagnostics) {
  constexpr std::size_t never = SIZE_MAX;
  std::vector<std::size_t> order;
  if (!references.hasAttachments()) return order;
  std::vector<std::size_t> reachedFrom(actors.size(), never);
  for (std::size_t start = 0; start < actors.size(); ++start) {
    const auto chainStart = std::ssize(order);
    std::optional<std::size_t> next = start;
    for (; next && reachedFrom[*next] == never && !actors[*next].attach.text.empty();
         next = references.indexOf(actors[*next].attach.text)) {
      reachedFrom[*next] = start;
      order.push_back(*next);
    }
    if (next && reachedFrom[*next] == start) {
      diagnostics.error(actors[*next].attach.origin, "attaching {} to {} makes a cycle",
                        inQuotes(actors[*next].name.text), inQuotes(actors[*next].attach.text));
    }
    std::reverse(order.begin() + chainStart, order.end());
  }
  return order;
}

}  // namespace troupe::detail
