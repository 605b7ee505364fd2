#include "cli/trials/failing_run.hpp"

#include <set>

#include "core/text.hpp"

namespace troupe::detail {
namespace {

/// Lowers each `Class#id` that comes after some actors that are gone.
struct IdShift {
  ActorId end;
  std::uint64_t removed;

  void shift(std::string& label) const {
    const ActorId id = idInLabel(label);
    if (id >= end) label = fmt::format("{}#{}", label.substr(0, label.find('#')), id.value - removed);
  }

  void shift(ActorRef& actor) const { shift(actor.text); }

  void shift(LevelActor& actor) const {
    for (Mention* other : {&actor.owner, &actor.instigator, &actor.attach}) shift(other->text);
    shift(actor.props);
  }

  void shift(Value& value) const {
    if (const std::string* text = value.asText()) {
      std::string label = *text;
      shift(label);
      value = std::move(label);
    } else if (Value::List* items = value.asList()) {
      for (Value& item : *items) shift(item);
    } else if (Value::Map* members = value.asMap()) {
      for (Value::Member& member : *members) shift(member.value);
    }
  }

  template <KeyKind kind>
  void operator()(Key<kind> /*key*/, auto& value) const {
    if constexpr (kind == KeyKind::actor || kind == KeyKind::placedActor || kind == KeyKind::mapping) shift(value);
  }
};

void forgetNames(Level& level, const std::set<std::string>& gone) {
  std::erase_if(level.connections,
                [&](const Connection& wire) { return gone.contains(wire.from.text) || gone.contains(wire.to.text); });
  for (LevelActor& actor : level.actors) {
    for (Mention* other : {&actor.owner, &actor.instigator, &actor.attach}) {
      if (gone.contains(other->text)) *other = {};
    }
  }
}

}  // namespace

Script FailingRun::script() const {
  Script made;
  for (const auto& [step, command] : commands) made.add(step, command);
  if (unmet) made.expect(unmet->command);
  return made;
}

std::vector<Step> FailingRun::busySteps(Step first) const {
  std::set<Step> steps{first + 1};
  for (const TimedCommand& timed : commands) steps.insert(timed.step);
  if (unmet) steps.insert(unmet->step);
  return {steps.begin(), steps.end()};
}

void FailingRun::removeActors(Cut cut) {
  Level& level = levelToChange();
  std::set<std::string> gone;
  for (std::size_t index = cut.first; index < cut.end; ++index) gone.insert(level.actors[index].name.text);
  erase(level.actors, cut);
  forgetNames(level, gone);

  const IdShift ids{{firstPlaced.value + cut.end}, cut.end - cut.first};
  for (TimedCommand& timed : commands) std::visit([&](auto& typed) { typed.forEachKey(typed, ids); }, timed.command);
  if (unmet) ids.shift(unmet->command);
}

void FailingRun::bringForward(Step from, std::int64_t steps) {
  for (TimedCommand& timed : commands) timed.step.value -= timed.step >= from ? steps : 0;
  if (!unmet || unmet->step < from) return;
  unmet->step.value -= steps;
  unmet->command[unmet->command.find("by") != nullptr ? "by" : "step"] = unmet->step.value;
}

std::optional<int> seatOf(const Command& command) {
  return std::visit(
      [](const auto& typed) -> std::optional<int> {
        if constexpr (requires { typed.seat; }) return typed.seat.index;
        return std::nullopt;
      },
      command);
}

}  // namespace troupe::detail
