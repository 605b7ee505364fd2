#include "world/ticks.hpp"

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

void Ticks::tickLocal(Profiler* profiler) {
  List<Vec3, maxSeats> pawns;
  for (const ActorId id : seats_->pawns()) {
    if (const Location pawn = actors_->living(id)) pawns.push_back(pawn.get(ActorColumns::position));
  }
  const LocalContext context(context_->dt(), pawns, (*globals_)[Module::premade], (*globals_)[Module::game]);
  for (ActorTable& table : actors_->tables()) {
    const auto loop = table.hooks().tickLocal;
    if (loop == nullptr) continue;
    const auto stages = table.array(ActorColumns::stage);
    for (Row row = 0; row < stages.size(); ++row) {
      if (stages[row] != Stage::playing) continue;
      const Rows playing{row, endOfPlaying(stages, row)};
      const auto work = [&] { loop(table, playing, context); };
      profiler == nullptr ? work() : profiler->time({table.className().text(), "tickLocal"}, playing.end - row, work);
      row = playing.end;
    }
  }
}

void Ticks::updateRuns() {
  std::uint64_t arrangement = 0;
  for (const ActorTable& table : actors_->tables()) {
    if (table.hooks().tick != nullptr) arrangement += static_cast<std::uint64_t>(table.arrangement);
  }
  if (std::exchange(arrangement_, arrangement) != arrangement) {
    runs_.clear();
    firstUnlisted_ = {};
  }
  if (firstUnlisted_ == actors_->nextId()) return;

  ActorCursor cursor(*actors_, {.from = std::exchange(firstUnlisted_, actors_->nextId()), .onlyTicking = true});
  for (Actor next = cursor.next(); next.id(); next = cursor.next()) {
    const auto [table, row] = Location::of(next);
    if (runs_.empty() || runs_.back().table != table) runs_.push_back({table->hooks().tick, table, {row, row}});
    runs_.back().rows.end = row + 1;
  }
}

void Ticks::tick() {
  updateRuns();
  for (const Run& run : runs_) run.loop(*run.table, run.rows, *context_);
}

void Ticks::tickTimed(Profiler& profiler) {
  updateRuns();
  for (const Run& run : runs_) {
    std::int64_t calls = 0;
    // Row by row, since a tick may destroy a later actor of the run, which then does not count.
    profiler.time({run.table->className().text(), "tick"}, calls, [&] {
      for (Location actor{run.table, run.rows.first}; actor.row < run.rows.end; ++actor.row) {
        if (!actor.playing()) continue;
        ++calls;
        run.loop(*run.table, {actor.row, actor.row + 1}, *context_);
      }
    });
  }
}

}  // namespace troupe::detail
