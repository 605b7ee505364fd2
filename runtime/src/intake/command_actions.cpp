#include "intake/command_actions.hpp"

#include "actors/limits.hpp"
#include "actors/refusal.hpp"
#include "core/text.hpp"

namespace troupe::detail {
namespace {

void require(bool holds, std::string_view key, std::string_view rule) {
  if (!holds) refuse("{} must be {}", key, rule);
}

/// A host may send many commands for actors that are gone, so this looks at only so many of each class.
std::string nearestActor(Actors& actors, std::string_view label) {
  constexpr Row rowsToTry = 1024;
  std::vector<std::string_view> names;
  for (ActorTable& table : actors.tables()) {
    for (Location actor{&table, 0}; actor.row < std::min(table.size(), rowsToTry); ++actor.row) {
      const std::string_view name = actor.get(ActorColumns::name).text();
      if (!name.empty() && actor.alive()) names.push_back(name);
    }
  }
  return didYouMean(label, names);
}

/// A file's reader has checked the values already. This is for the commands that were made in code.
struct KeyCheck {
  Actors& actors;
  Location& subject;

  void operator()(Key<KeyKind::actor> /*key*/, const ActorRef& actor) const {
    const Location found = actors.labelled(actor.text);
    if (!found) refuse("there is no actor {}{}", inQuotes(actor.text), nearestActor(actors, actor.text));
    if (!subject) subject = found;
  }
  void operator()(Key<KeyKind::amount> key, float amount) const { require(isAmount(amount), key.name, amountRule); }
  void operator()(Key<KeyKind::level> key, const std::shared_ptr<const Level>& level) const {
    require(level != nullptr, key.name, "given");
  }
  void operator()(Key<KeyKind::name> key, const std::string& name) const {
    require(isValidName(name), key.name, "a name");
  }
  void operator()(Key<KeyKind::place> key, Vec3 place) const { require(isPlace(place), key.name, placeRule); }
  void operator()(Key<KeyKind::rotation> key, Quat turn) const { require(isRotation(turn), key.name, rotationRule); }
  void operator()(Key<KeyKind::scale> key, Vec3 scale) const { require(isScale(scale), key.name, positiveRule); }
  void operator()(Key<KeyKind::vec3> key, Vec3 vector) const { require(faultsIn(vector) == 0, key.name, "finite"); }

  template <KeyKind kind, class T>
  void operator()(Key<kind> key, const std::optional<T>& value) const {
    if (value) (*this)(key, *value);
  }
  /// The other kinds mean something only to the action.
  template <KeyKind kind, class T>
  void operator()(Key<kind> /*key*/, const T& /*value*/) const {}
};

/// What each command does, once its keys have passed. `subject` is its `actor`.
struct CommandActions : CommandTargets {
  Location subject;

  void operator()(const command::Spawn& command) const { levels.spawn(command.actor); }
  void operator()(const command::Destroy& /*command*/) const { subject.actor().destroy(); }
  void operator()(const command::Teleport& command) const {
    subject.actor().teleport(command.position, command.rotation);
  }
  void operator()(const command::SetVelocity& command) const { subject.actor().setVelocity(command.velocity); }
  void operator()(const command::SetProps& command) const { levels.setProps(subject, command.props); }
  void operator()(const command::Detach& /*command*/) const { attachments.detach(subject.id()); }
  void operator()(const command::LoadLevel& command) const { levels.load(*command.level); }
  void operator()(const command::UnloadLevel& /*command*/) const { levels.unload(); }
  void operator()(const command::Join& command) const { players.apply(command); }
  void operator()(const command::Leave& command) const { players.apply(command); }
  void operator()(const command::Input& command) const { players.apply(command); }
  void operator()(const command::Press& command) const { players.apply(command); }
  void operator()(const command::Message& command) const { players.apply(command); }

  void operator()(const command::Damage& command) const {
    parts.damage().damage(subject.id(), command.amount, {.type = command.type});
  }

  void operator()(const command::Signal& command) const {
    const ClassDefinition& definition = subject.table->definition();
    if (!takesSignal(definition, command.signal)) refuse("{}", unknownSignal(definition, command.signal));
    signals.send(subject, command.signal);
  }

  void operator()(const command::Attach& command) const {
    const Location parent = actors.labelled(command.parent.text);
    if (const std::string obstacle = attachments.obstacle(subject, parent); !obstacle.empty()) refuse("{}", obstacle);
    attachments.attach(subject, parent, {command.offset, command.rotation, command.scale});
  }

  void operator()(const command::Elapse& command) const {
    if (!parts.elapse(command.seconds)) refuse("the game file has no part of type turns, which alone keeps such time");
  }
};

}  // namespace

void carryOut(const Command& command, const CommandTargets& targets, Location& subject) {
  std::visit([&](const auto& typed) { typed.forEachKey(typed, KeyCheck{targets.actors, subject}); }, command);
  std::visit(CommandActions{targets, subject}, command);
}

}  // namespace troupe::detail
