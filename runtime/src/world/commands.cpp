#include "world/commands.hpp"

#include "world/limits.hpp"
#include "world/refusal.hpp"

namespace troupe::detail {
namespace {

void require(bool holds, std::string_view key, std::string_view rule) {
  if (!holds) refuse("{} must be {}", key, rule);
}

std::string causeOf(const InputError& refusal) {
  const Problem& first = refusal.problems().front();
  return first.file.empty() ? first.message : first.text();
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

}  // namespace

Commands::Commands(State& state, Actors& actors, EventLog& events, LevelLoader& levels, Attachments& attachments,
                   GameParts& parts, Signals& signals, Players& players)
    : actors_(&actors),
      events_(&events),
      levels_(&levels),
      attachments_(&attachments),
      parts_(&parts),
      signals_(&signals),
      players_(&players),
      requests_("runtime.levelRequests", {{"level", Type(Kind::name)}}, state.lexicon()) {
  state.add(requests_);
}

template <class Action>
bool Commands::attempt(std::string_view verb, Action action) {
  subject_ = {};
  try {
    action();
    return true;
  } catch (const InputError& refusal) {
    events_->warn(event::commandFailed, labelOf(subject_), "{}: {}", verb, causeOf(refusal));
    return false;
  }
}

void Commands::apply() {
  input_.levels.clear();
  input_.refused.clear();
  input_.commands.swap(queued_);
  queued_.clear();
  // Requests that these levels make in turn wait for the next step.
  for (Row waiting = requests_.size(); waiting > 0; --waiting) {
    const Name request = requests_.lexicon().name(requests_[0].level);
    requests_.erase(0);
    serve(request);
  }
  for (const Command& command : input_.commands) {
    const auto carryOut = [&] { std::visit([&](const auto& typed) { apply(typed); }, command); };
    input_.refused.push_back(!attempt(verbs[command.index()], carryOut));
  }
}

/// The game cannot go on as it should without the level, so unlike a command's, its faults fail the step.
void Commands::serve(Name request) {
  if (request.empty()) return levels_->unload();
  const std::string name(request.text());
  try {
    const std::shared_ptr<const Level> level = levelProvider ? levelProvider(name) : nullptr;
    if (level == nullptr) refuse("the world's LevelProvider does not have it");
    input_.levels.push_back({name, level});  // First, so that it is recorded even if it fails the step.
    levels_->load(*level);
  } catch (const InputError& refusal) {
    throw Error(fmt::format("a hook needs the level {}, which cannot be loaded: {}", inQuotes(name), causeOf(refusal)));
  }
}

Location Commands::subject(const ActorRef& actor) {
  const Location found = actors_->labelled(actor.text);
  if (!found) refuse("there is no actor {}{}", inQuotes(actor.text), nearestActor(*actors_, actor.text));
  if (!subject_) subject_ = found;
  return found;
}

void Commands::apply(const command::Spawn& command) { levels_->spawn(command.actor); }

void Commands::apply(const command::Destroy& command) { subject(command.actor).actor().destroy(); }

void Commands::apply(const command::Teleport& command) {
  Actor actor = subject(command.actor).actor();
  require(isPlace(command.position), "position", placeRule);
  require(isRotation(command.rotation.value_or(Quat{})), "rotation", rotationRule);
  actor.teleport(command.position, command.rotation);
}

void Commands::apply(const command::SetVelocity& command) {
  Actor actor = subject(command.actor).actor();
  require(faultsIn(command.velocity) == 0, "velocity", "finite");
  actor.setVelocity(command.velocity);
}

void Commands::apply(const command::SetProps& command) { levels_->setProps(subject(command.actor), command.props); }

void Commands::apply(const command::Damage& command) {
  const Location target = subject(command.actor);
  require(isAmount(command.amount), "amount", amountRule);
  require(isValidName(command.type), "type", "a name");
  parts_->damage().damage(target.id(), command.amount, {.type = command.type});
}

void Commands::apply(const command::Signal& command) {
  const Location target = subject(command.actor);
  const ClassDefinition& definition = target.table->definition();
  if (!takesSignal(definition, command.signal)) refuse("{}", unknownSignal(definition, command.signal));
  signals_->send(target, command.signal);
}

void Commands::apply(const command::Attach& command) {
  const Location child = subject(command.actor);
  const Location parent = subject(command.parent);
  require(isPlace(command.offset.value_or(Vec3{})), "offset", placeRule);
  require(isRotation(command.rotation.value_or(Quat{})), "rotation", rotationRule);
  require(isScale(command.scale.value_or(Vec3{1, 1, 1})), "scale", positiveRule);
  if (const auto obstacle = attachments_->obstacle(child, parent); !obstacle.empty()) refuse("{}", obstacle);
  attachments_->attach(child, parent, {command.offset, command.rotation, command.scale});
}

void Commands::apply(const command::Detach& command) { attachments_->detach(subject(command.actor).id()); }

void Commands::apply(const command::LoadLevel& command) {
  require(command.level != nullptr, "level", "given");
  levels_->load(*command.level);
}

void Commands::apply(const command::UnloadLevel& /*command*/) { levels_->unload(); }

void Commands::apply(const command::Elapse& command) {
  require(isAmount(command.seconds), "seconds", amountRule);
  if (!parts_->elapse(command.seconds)) refuse("the game file has no part of type turns, which alone keeps such time");
}

}  // namespace troupe::detail
