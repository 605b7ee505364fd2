#include "actors/actor_timers.hpp"

#include "core/text.hpp"

namespace troupe::detail {
namespace {

ColumnIndex addTimerColumn(ActorTable& table, const Named& timer, std::string_view part) {
  const auto nameFor = [&](std::string_view name) { return fmt::format("timer.{}.{}", name, part); };
  Field field{.name = nameFor(timer.name), .type = Type(Kind::int64), .section = Section::runtime};
  for (const std::string& earlier : timer.renamedFrom) field.renamedFrom.push_back(nameFor(earlier));
  return table.addField(std::move(field));
}

}  // namespace

ActorTimers::ActorTimers(const Timeline& timeline, Actors& actors, HookCalls& hooks)
    : Feature({Phase::timers}), timeline_(&timeline), hooks_(&hooks), due_(actors) {
  for (ActorTable& table : actors.tables()) {
    firsts_.push_back(timers_.size());
    for (const Named& timer : table.definition().timers) {
      timers_.push_back({table.lexicon().intern(timer.name), addTimerColumn(table, timer, "due"),
                         addTimerColumn(table, timer, "period")});
      due_.watch(table, timers_.back().due);
    }
  }
}

const ActorTimers::Timer& ActorTimers::timerOf(Location actor, Name timer) const {
  const std::vector<Named>& declared = actor.table->definition().timers;
  const auto own = std::span(timers_).subspan(firsts_[actor.table->index()], declared.size());
  const auto found = std::ranges::find(own, timer, &Timer::name);
  if (found != own.end()) return *found;
  throw Error(fmt::format("{} has no timer {}{}", actor.table->name(), inQuotes(timer.text()),
                          suggestion(timer.text(), namesOf(declared))));
}

void ActorTimers::startTimer(Location actor, Name timer, float seconds, bool repeat) const {
  const Timer& columns = timerOf(actor, timer);
  const std::int64_t steps = timeline_->steps(seconds);
  actor.set(columns.due, timeline_->now() + steps);
  actor.set(columns.period, repeat ? steps : 0);
}

void ActorTimers::stopTimer(Location actor, Name timer) const {
  const Timer& columns = timerOf(actor, timer);
  actor.set(columns.due, {});
  actor.set(columns.period, 0);
}

std::optional<float> ActorTimers::timeLeft(Location actor, Name timer) const {
  const Step due = actor.get(timerOf(actor, timer).due);
  return due == Step{} ? std::nullopt : std::optional(timeline_->seconds(due - timeline_->now()));
}

void ActorTimers::step(Phase /*phase*/) {
  const Step now = timeline_->now();
  for (const auto& [id, index, actor] : due_.find(now)) {
    const Timer& timer = timers_[index];
    if (!DueSteps::isDue(actor.get(timer.due), now)) continue;  // An earlier hook stopped or restarted it.
    const std::int64_t period = actor.get(timer.period);
    actor.set(timer.due, period == 0 ? Step{} : now + period);
    hooks_->call(actor, &Hooks::onTimer, timer.name);
  }
}

}  // namespace troupe::detail
