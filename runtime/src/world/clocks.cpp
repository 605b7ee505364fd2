#include "world/clocks.hpp"

#include "core/text.hpp"

namespace troupe::detail {
namespace {

const TimerColumns& timerOf(Location actor, Name timer) {
  const auto& timers = actor.table->extra().timers;
  const auto found = std::ranges::find(timers, timer, &TimerColumns::name);
  if (found != timers.end()) return *found;
  throw Error(fmt::format("{} has no timer {}{}", actor.table->name(), inQuotes(timer.text()),
                          suggestion(timer.text(), namesOf(actor.table->definition().timers))));
}

/// The earliest that is not 0, or else 0.
Step earliestOf(std::span<const Step> steps) {
  std::uint64_t before = UINT64_MAX;  // Counting from the step before, 0 wraps round to the latest.
  for (const Step step : steps) before = std::min(before, static_cast<std::uint64_t>(step.value) - 1);
  return {static_cast<std::int64_t>(before + 1)};
}

}  // namespace

Clocks::Clocks(const Timeline& timeline, Actors& actors, HookCalls& hooks) : timeline_(&timeline), hooks_(&hooks) {
  for (ActorTable& table : actors.tables()) {
    lifeSpans_.push_back({&table, ActorColumns::lastStep});
    for (const TimerColumns& timer : table.extra().timers) timers_.push_back({&table, timer.due, &timer});
  }
}

void Clocks::startTimer(Location actor, Name timer, float seconds, bool repeat) const {
  const TimerColumns& columns = timerOf(actor, timer);
  const std::int64_t steps = timeline_->steps(seconds);
  actor.set(columns.due, timeline_->now() + steps);
  actor.set(columns.period, repeat ? steps : 0);
}

void Clocks::stopTimer(Location actor, Name timer) {
  const TimerColumns& columns = timerOf(actor, timer);
  actor.set(columns.due, {});
  actor.set(columns.period, 0);
}

std::optional<float> Clocks::timeLeft(Location actor, Name timer) const {
  const Step due = actor.get(timerOf(actor, timer).due);
  return due == Step{} ? std::nullopt : std::optional(timeline_->seconds(due - timeline_->now()));
}

void Clocks::catchUp(Watch& watch) {
  ActorTable& table = *watch.table;
  watch.earliest.resize(table.blockCount());
  for (Row block = 0; block < table.blockCount(); ++block) {
    if (!table.takeMarks(Reader::clocks, std::array{watch.column.index}, block)) continue;
    const Rows rows = table.block(block);
    watch.earliest[block] = earliestOf(table.array(watch.column).subspan(rows.first, rows.end - rows.first));
  }
  watch.first = earliestOf(watch.earliest);
}

std::span<const Clocks::Due> Clocks::findDue(std::span<Watch> watches, Reader reader) {
  due_.clear();
  const Step now = timeline_->now();
  const ActorTable* seen = nullptr;
  bool written = false;
  for (Watch& watch : watches) {
    ActorTable& table = *watch.table;
    if (std::exchange(seen, &table) != &table) written = table.takeAnyMark(reader);
    if (written) catchUp(watch);
    if (!isDue(watch.first, now)) continue;
    const auto steps = table.array(watch.column);
    for (Row block = 0; block < table.blockCount(); ++block) {
      if (!isDue(watch.earliest[block], now)) continue;
      for (auto [row, end] = table.block(block); row < end; ++row) {
        if (isDue(steps[row], now)) due_.push_back({table.get(ActorColumns::id, row), watch.timer, {&table, row}});
      }
    }
  }
  // One actor's timers lie in one array, in the order of their declaration.
  std::ranges::sort(due_, {}, [](const Due& due) { return std::pair(due.id, due.timer); });
  return due_;
}

void Clocks::fireTimers() {
  for (const auto& [id, timer, actor] : findDue(timers_, Reader::clocks)) {
    if (!isDue(actor.get(timer->due), timeline_->now())) continue;  // An earlier hook stopped or restarted it.
    const std::int64_t period = actor.get(timer->period);
    actor.set(timer->due, period == 0 ? Step{} : timeline_->now() + period);
    hooks_->call(actor, &Hooks::onTimer, timer->name);
  }
}

void Clocks::endLifeSpans() {
  for (const Due& due : findDue(lifeSpans_, Reader::lifeSpans)) due.actor.actor().destroy("lifeSpan");
}

}  // namespace troupe::detail
