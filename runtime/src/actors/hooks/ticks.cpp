#include "actors/hooks/ticks.hpp"

namespace troupe::detail {
namespace {

/// The first row from `row` on whose actor is not playing.
Row endOfPlaying(std::span<const Stage> stages, Row row) {
  constexpr Row stride = 256;
  const auto allPlaying = [&](Row first) {
    std::uint8_t bits = 0;
    for (const Stage stage : stages.subspan(first).first<stride>()) bits |= static_cast<std::uint8_t>(stage);
    return bits == 0;
  };
  while (row + stride <= stages.size() && allPlaying(row)) row += stride;
  while (row < stages.size() && stages[row] == Stage::playing) ++row;
  return row;
}

}  // namespace

Ticks::Ticks(Actors& actors, const Seats& seats, Globals& globals, HookCalls& hooks)
    : Feature({Phase::tickLocal, Phase::tick}),
      actors_(&actors),
      seats_(&seats),
      globals_(&globals),
      hooks_(&hooks),
      context_(&hooks.context()) {
  for (ActorTable& table : actors.tables()) {
    auto& column = ticking_.emplace_back();
    if (table.hooks().tick != nullptr) column = table.addState("life.ticking", Type(Kind::boolean), true);
  }
}

bool Ticks::isTicking(Location actor) const {
  const auto& column = ticking_[actor.table->index()];
  return column && actor.get(*column);
}

void Ticks::setTicking(Location actor, bool ticking) {
  const auto& column = ticking_[actor.table->index()];
  if (!column || actor.get(*column) == ticking) return;
  actor.set(*column, ticking);
  switched_.push_back(actor.id());
}

void Ticks::step(Phase phase) {
  if (phase == Phase::tickLocal) return tickLocal(hooks_->profiler);
  hooks_->profiler == nullptr ? tick() : tickTimed(*hooks_->profiler);
}

void Ticks::tickLocal(Profiler* profiler) {
  List<Vec3, maxSeats> pawns;
  for (const ActorId id : seats_->pawns()) {
    if (const Location pawn = actors_->living(id)) pawns.push_back(pawn.get(ActorColumns::position));
  }
  const LocalContext context(context_->dt(), pawns, (*globals_)[Module::premade], (*globals_)[Module::game],
                             context_->game().data());
  for (ActorTable& table : actors_->tables()) {
    const auto loop = table.hooks().tickLocal;
    if (loop == nullptr) continue;
    const auto stages = table.array(ActorColumns::stage);
    for (Row row = 0; row < stages.size(); ++row) {
      if (stages[row] != Stage::playing) continue;
      const Rows playing{row, endOfPlaying(stages, row)};
      const RunningHook running(hooks_->running, {&table, RunningHook::anyRow}, "tickLocal");
      const auto work = [&] { loop(table, playing, context); };
      profiler == nullptr ? work() : profiler->time({table.className().text(), "tickLocal"}, playing.end - row, work);
      row = playing.end;
    }
  }
}

/// It costs as much as there are calls, however many actors do not tick.
void Ticks::takeInSwitches() {
  std::ranges::sort(switched_);
  switched_.erase(std::ranges::unique(switched_).begin(), switched_.end());
  merged_.clear();
  auto old = calls_.begin();
  for (const ActorId id : switched_) {
    for (; old != calls_.end() && old->id() <= id; ++old) {
      if (old->id() != id) merged_.push_back(*old);
    }
    const Location actor = id < firstUnlisted_ ? actors_->living(id) : Location{};
    if (actor && isTicking(actor)) merged_.push_back({actor.table->hooks().tick, actor.table, actor.row});
  }
  merged_.insert(merged_.end(), old, calls_.end());
  calls_.swap(merged_);
  switched_.clear();
}

void Ticks::updateCalls() {
  std::uint64_t arrangement = 0;
  for (const ActorTable& table : actors_->tables()) {
    if (table.hooks().tick != nullptr) arrangement += static_cast<std::uint64_t>(table.arrangement);
  }
  if (std::exchange(arrangement_, arrangement) != arrangement) {
    calls_.clear();
    firstUnlisted_ = {};
  }
  if (!switched_.empty()) takeInSwitches();
  if (firstUnlisted_ == actors_->nextId()) return;

  ActorCursor cursor(*actors_, {.from = std::exchange(firstUnlisted_, actors_->nextId()), .onlyTicking = true});
  for (Actor next = cursor.next(); next.id(); next = cursor.next()) {
    const auto [table, row] = Location::of(next);
    if (isTicking({table, row})) calls_.push_back({table->hooks().tick, table, row});
  }
}

void Ticks::tick() {
  updateCalls();
  if (calls_.empty()) return;
  Context& context = *context_;
  RunningHook running(hooks_->running, {}, "tick");
  const auto run = [&](const Call& call) {
    running.actor = {call.table, call.row};
    call.tick(*call.table, call.row, context);
  };
  Call call = calls_.front();
  try {
    // Where classes alternate, the processor mispredicts every call. With the next one read ahead, it finds that out
    // while it still works on this one, which halves the time.
    for (const Call next : std::span(calls_).subspan(1)) {
      run(call);
      call = next;
    }
    run(call);
  } catch (...) {
    call.table->failInHook(call.row, "tick");
  }
}

void Ticks::tickTimed(Profiler& profiler) {
  updateCalls();
  for (auto call = calls_.begin(); call != calls_.end();) {
    ActorTable& table = *call->table;
    std::int64_t count = 0;
    // Neighbours of one class together, since to read the clock takes longer than many a tick.
    profiler.time({table.className().text(), "tick"}, count, [&] {
      try {
        for (; call != calls_.end() && call->table == &table; ++call) {
          count += Location{&table, call->row}.playing() ? 1 : 0;
          const RunningHook running(hooks_->running, {&table, call->row}, "tick");
          call->tick(table, call->row, *context_);
        }
      } catch (...) {
        table.failInHook(call->row, "tick");
      }
    });
  }
}

}  // namespace troupe::detail
