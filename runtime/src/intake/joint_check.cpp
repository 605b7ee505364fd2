#include "intake/joint_check.hpp"

#include "core/text.hpp"
#include "features/joints/joint_columns.hpp"
#include "intake/level_check.hpp"

namespace troupe::detail {
namespace {

/// The actors of a level, as bodies.
class PlacedBodies {
 public:
  PlacedBodies(std::span<const LevelActor> actors, const LevelReferences& references)
      : actors_(actors), references_(&references), heads_(actors.size(), unknown) {}

  const ClassDefinition& definitionOf(std::size_t index) const {
    return references_->classOf(index)->info->definition();
  }
  bool isCharacter(std::size_t index) const { return definitionOf(index).components[0].type == "characterBody"; }

  bool isBody(std::size_t index) const {
    return std::ranges::any_of(definitionOf(index).components, [&](const ComponentDefinition& component) {
      return settingOf(actors_[index], definitionOf(index), component, "collision").text == "block";
    });
  }

  /// Its farthest ancestor in the level, or else the actor itself.
  std::size_t headOf(std::size_t index) {
    std::size_t top = index;
    while (heads_[top] == unknown && parentOf(top)) top = *parentOf(top);
    const std::size_t head = heads_[top] == unknown ? top : heads_[top];
    for (; index != top; index = *parentOf(index)) heads_[index] = head;
    return head;
  }

  /// Of what is attached to an actor outside the level, nothing is known.
  bool mayBeDynamic(std::size_t index) {
    const std::size_t head = headOf(index);
    const ClassDefinition& definition = definitionOf(head);
    return !actors_[head].attach.text.empty() ||
           settingOf(actors_[head], definition, definition.components[0], "body").text == "dynamic";
  }

 private:
  static constexpr std::size_t unknown = SIZE_MAX;

  std::optional<std::size_t> parentOf(std::size_t index) const {
    return references_->indexOf(actors_[index].attach.text);
  }

  std::span<const LevelActor> actors_;
  const LevelReferences* references_;
  std::vector<std::size_t> heads_;
};

/// One joint of one actor.
struct PlacedJoint {
  const Value* at(std::string_view key) const { return valueOf(*actor, *definition, *component, key); }
  Mention word(std::string_view key) const { return settingOf(*actor, *definition, *component, key); }
  bool isOn(std::string_view key) const { return at(key) != nullptr && at(key)->toFloat().value_or(1) != 0; }

  std::optional<Vec2> interval(std::string_view key) const {
    const Value* value = at(key);
    if (value == nullptr) return std::nullopt;
    const auto end = [&](std::size_t index, std::string_view name) {
      const Value* number = value->asList() != nullptr ? &value->asList()->at(index) : value->find(name);
      return number != nullptr ? number->toFloat().value_or(0) : 0;
    };
    return Vec2{end(0, "x"), end(1, "y")};
  }

  template <class... Args>
  void report(std::string_view key, fmt::format_string<Args...> text, Args&&... args) const {
    diagnostics->error(originOf(at(key), *actor), text, std::forward<Args>(args)...);
  }

  const LevelActor* actor;
  const ClassDefinition* definition;
  const ComponentDefinition* component;
  Diagnostics* diagnostics;
};

void checkRules(const PlacedJoint& joint) {
  const std::string kind = joint.word("kind").text;
  for (const char* key : {"limits", "twistLimits"}) {
    if (const auto range = joint.interval(key); range && range->x > range->y)
      joint.report(key, "{} must be [min, max], but {} is more than {}", key, range->x, range->y);
  }
  if (const auto cone = joint.interval("limits"); kind == "ball" && cone && (cone->y < 0 || cone->y > 180))
    joint.report("limits", "the max of a ball joint's limits is the angle of its cone, from 0 to 180");
  if (kind != "ball" && joint.at("twistLimits") != nullptr)
    joint.report("twistLimits", "only a ball joint has twistLimits; a hinge has limits");
  for (const char* key : {"limits", "motorForce", "springStiffness", "springDamping"}) {
    if (kind == "fixed" && joint.isOn(key)) joint.report(key, "a fixed joint cannot move, so it takes no {}", key);
  }
}

void checkBodies(const PlacedJoint& joint, std::size_t own, PlacedBodies& bodies, const LevelReferences& references) {
  const std::string firstName = joint.word("first").text;
  const std::string secondName = joint.word("second").text;
  if (firstName.empty() && !bodies.isBody(own)) {
    // A class may leave it to a hook to give a joint that is not its root a body.
    if (joint.component == joint.definition->components.data())
      joint.report("first", "a joint needs a body as \"first\"");
    return;
  }
  const std::optional<std::size_t> first = firstName.empty() ? own : references.indexOf(firstName);
  const std::optional<std::size_t> second = references.indexOf(secondName);
  for (const auto& [key, index] : {std::pair("first", first), std::pair("second", second)}) {
    if (!index || bodies.isBody(*index)) continue;
    return joint.report(
        key, "a joint cannot hold {}, which is {}", inQuotes(joint.word(key).text),
        bodies.isCharacter(*index) ? "a character" : "no body; it needs a shape with \"collision: block\"");
  }
  if (!first || (!second && !secondName.empty())) return;  // Actors that are in the world already are checked there.
  if (second && bodies.headOf(*first) == bodies.headOf(*second)) {
    joint.report("second", "{} is at both ends of this joint, or is attached to what is at the other",
                 inQuotes(secondName));
  } else if (!bodies.mayBeDynamic(*first) && !(second && bodies.mayBeDynamic(*second))) {
    joint.report(
        "first",
        "this joint could move nothing; \"first\" or \"second\" must be a dynamic body, such as a PhysicsProp");
  }
}

}  // namespace

void checkJoints(std::span<const LevelActor> actors, const LevelReferences& references, Diagnostics& diagnostics) {
  PlacedBodies bodies(actors, references);
  for (std::size_t index = 0; index < actors.size() && !diagnostics.full(); ++index) {
    const ClassDefinition& definition = bodies.definitionOf(index);
    for (const ComponentDefinition& component : definition.components) {
      if (component.type != JointSettings::type.text()) continue;
      const PlacedJoint joint{&actors[index], &definition, &component, &diagnostics};
      checkRules(joint);
      checkBodies(joint, index, bodies, references);
    }
  }
}

}  // namespace troupe::detail
