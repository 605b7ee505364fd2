#include "actors/hooks/ticks.hpp"

namespace troupe::detail {

Ticks::Ticks(Actors& actors, HookCalls& hooks) : Feature({Phase::tick}), actors_(&actors), hooks_(&hooks) {
  for (ActorTable& table : actors.tables()) {
    std::optional<Class>& own = classes_.emplace_back();
    if (table.hooks().tick == nullptr) continue;
    own = {table.addState("life.ticking", Type(Kind::boolean), true), static_cast<std::uint32_t>(targets_.size())};
    targets_.push_back({table.hooks().tick, &table});
  }
  nextRows_.resize(targets_.size());
}

bool Ticks::isNeeded() const {
  return std::ranges::any_of(targets_, [](const TickTarget& target) { return target.table->wasUsed(); });
}

void Ticks::restored() {
  calls_.clear();
  ids_.clear();
  switched_.clear();
  firstUnlisted_ = {};
}

bool Ticks::isTicking(Location actor) const {
  const std::optional<Class>& own = classes_[actor.table->index()];
  return own && actor.get(own->ticking);
}

void Ticks::setTicking(Location actor, bool ticking) {
  const std::optional<Class>& own = classes_[actor.table->index()];
  if (!own || actor.get(own->ticking) == ticking) return;
  actor.set(own->ticking, ticking);
  switched_.push_back(actor.id());
}

void Ticks::step(Phase /*phase*/) {
  updateCalls();
  hooks_->profiler == nullptr ? runTicks(calls_, targets_, *hooks_) : tickTimed(*hooks_->profiler);
}

/// Rows have only moved toward the start of their tables, and kept their order.
void Ticks::followRemovals() {
  std::ranges::fill(nextRows_, 0);
  std::size_t kept = 0;
  for (std::size_t index = 0; index < calls_.size(); ++index) {
    const ActorId id = ids_[index];
    const std::uint32_t target = calls_[index].target;
    const ActorTable& table = *targets_[target].table;
    Row row = nextRows_[target];
    if (row >= table.size() || table.get(ActorColumns::id, row) != id) row = table.rowOf(id, calls_[index].row);
    if (row == table.size()) continue;
    nextRows_[target] = row + 1;
    ids_[kept] = id;
    calls_[kept++] = {target, row};
  }
  ids_.resize(kept);
  calls_.resize(kept);
}

/// It costs as much as there are calls, however many actors do not tick.
void Ticks::takeInSwitches() {
  std::ranges::sort(switched_);
  switched_.erase(std::ranges::unique(switched_).begin(), switched_.end());
  merged_.clear();
  mergedCalls_.clear();
  std::size_t old = 0;
  const auto keepBefore = [&](ActorId end) {
    for (; old < ids_.size() && ids_[old] < end; ++old) {
      merged_.push_back(ids_[old]);
      mergedCalls_.push_back(calls_[old]);
    }
  };
  for (const ActorId id : switched_) {
    keepBefore(id);
    if (old < ids_.size() && ids_[old] == id) ++old;
    const Location actor = id < firstUnlisted_ ? actors_->living(id) : Location{};
    if (!actor || !isTicking(actor)) continue;
    merged_.push_back(id);
    mergedCalls_.push_back(callOf(actor));
  }
  keepBefore(firstUnlisted_);
  ids_.swap(merged_);
  calls_.swap(mergedCalls_);
  switched_.clear();
}

void Ticks::updateCalls() {
  bool haveMoved = false;
  for (const ActorTable* table : actors_->used()) {
    if (std::optional<Class>& own = classes_[table->index()])
      haveMoved |= std::exchange(own->arrangement, table->arrangement) != table->arrangement;
  }
  if (haveMoved) followRemovals();
  if (!switched_.empty()) takeInSwitches();
  if (firstUnlisted_ == actors_->nextId()) return;

  ActorCursor cursor(*actors_, {.from = std::exchange(firstUnlisted_, actors_->nextId()), .onlyTicking = true});
  for (Actor next = cursor.next(); next.id(); next = cursor.next()) {
    const Location actor = Location::of(next);
    if (!isTicking(actor)) continue;
    ids_.push_back(next.id());
    calls_.push_back(callOf(actor));
  }
}

void Ticks::tickTimed(Profiler& profiler) {
  for (auto first = calls_.begin(); first != calls_.end();) {
    // Neighbours of one class together, since to read the clock takes longer than many a tick.
    const auto isOther = [target = first->target](TickCall call) { return call.target != target; };
    const std::span run(first, std::find_if(first, calls_.end(), isOther));
    ActorTable* table = targets_[first->target].table;
    const std::int64_t count =
        std::ranges::count_if(run, [&](TickCall call) { return Location{table, call.row}.playing(); });
    profiler.time({table->className().text(), "tick"}, count, [&] { runTicks(run, targets_, *hooks_); });
    first += std::ssize(run);
  }
}

}  // namespace troupe::detail
