#include "actors/hooks/local_ticks.hpp"

#include <climits>

#include "state/leaves.hpp"

namespace troupe::detail {
namespace {

/// Blocks in one task. They go forward, which is how the processor reads ahead.
constexpr Row blocksInAStretch = 4;
constexpr std::size_t fewestRowsToShare = std::size_t{8} * blockRows;

bool ticksLocally(const ActorTable* table) { return table->hooks().tickLocal != nullptr; }

/// The first row from `row` on whose actor is not playing.
Row endOfPlaying(std::span<const Stage> stages, Row row) {
  for (std::uint64_t eight = 0; row + sizeof eight <= stages.size(); row += sizeof eight) {
    std::memcpy(&eight, &stages[row], sizeof eight);
    if (eight != 0) return row + static_cast<Row>(std::countr_zero(eight)) / CHAR_BIT;
  }
  while (row < stages.size() && stages[row] == Stage::playing) ++row;
  return row;
}

}  // namespace

LocalTicks::LocalTicks(const Game& game, State& state, Actors& actors, const Seats& seats, Globals& globals,
                       HookCalls& hooks)
    : Feature({Phase::tickLocal}),
      game_(&game),
      state_(&state),
      actors_(&actors),
      seats_(&seats),
      globals_(&globals),
      hooks_(&hooks) {}

void LocalTicks::prepare() {
  for (const ActorTable& table : actors_->tables()) {
    Class& own = classes_.emplace_back();
    for (const ColumnIndex column : table.definition().localWrites) {
      own.written.push_back(&state_->entryOf(table, column));
      own.learnsNames |= canHold(table.field(column).type, {Kind::name, Kind::actorClass, Kind::tagSet});
    }
    anyLearnsNames_ |= own.learnsNames;
  }
}

bool LocalTicks::isNeeded() const { return std::ranges::any_of(actors_->used(), ticksLocally); }

void LocalTicks::step(Phase /*phase*/) {
  List<Vec3, maxSeats> pawns;
  for (const ActorId id : seats_->pawns()) {
    if (const Location pawn = actors_->living(id)) pawns.push_back(pawn.get(ActorColumns::position));
  }
  const LocalContext context(hooks_->context().dt(), pawns, (*globals_)[Module::premade], (*globals_)[Module::game],
                             game_->data());
  // What the last step did last is still in the cache.
  order_ = order_ == Workers::Order::forward ? Workers::Order::backward : Workers::Order::forward;
  try {
    if (anyLearnsNames_) tickAll(true, context);
    tickAll(false, context);
  } catch (...) {
    for (ActorTable* table : actors_->used()) {
      for (const ColumnIndex column : table->definition().localWrites) table->mark(column, Rows{0, table->size()});
    }
    throw;
  }
  for (ActorTable* table : actors_->used()) noteWrites(*table);
}

void LocalTicks::tickAll(bool learnsNames, const LocalContext& context) {
  std::size_t rows = 0;
  stretches_.clear();
  for (ActorTable* table : actors_->used()) {
    if (!ticksLocally(table) || classes_[table->index()].learnsNames != learnsNames) continue;
    for (Row first = 0; first < table->blockCount(); first += blocksInAStretch) stretches_.push_back({table, first});
    rows += table->size();
  }
  game_->workers.onlyIf(rows >= fewestRowsToShare && !learnsNames && hooks_->profiler == nullptr)
      .forEach(stretches_.size(), [&](std::size_t index, int /*thread*/) { tick(stretches_[index], context); }, order_);
}

void LocalTicks::tick(Stretch stretch, const LocalContext& context) const {
  const auto leave = [outer = runningOnThisThread](const ActorTable* /*own*/) { runningOnThisThread = outer; };
  const std::unique_ptr<const ActorTable, decltype(leave)> running(runningOnThisThread = stretch.table, leave);
  const Row end = std::min(stretch.first + blocksInAStretch, stretch.table->blockCount());
  for (Row block = stretch.first; block < end; ++block) tickBlock(*stretch.table, block, context);
}

void LocalTicks::tickBlock(ActorTable& table, Row block, const LocalContext& context) const {
  const Rows rows = table.block(block);
  const auto haveBegun = [&](Row end) { return table.get(ActorColumns::id, end - 1) < actors_->firstStarting(); };
  // The table's last id is in the cache, and the block's is not.
  if (table.allowance.ending == 0 && (haveBegun(table.size()) || haveBegun(rows.end))) {
    tickRows(table, rows, context);
  } else {
    const auto stages = table.array(ActorColumns::stage).first(rows.end);
    for (Row first = rows.first; first < rows.end;) {
      const Row end = endOfPlaying(stages, first);
      if (first < end) tickRows(table, {first, end}, context);
      first = end + 1;
    }
  }
  if (!digestsAtOnce(table)) return;
  for (const ColumnIndex column : table.definition().localWrites) table.digestWritten(column, block);
}

void LocalTicks::tickRows(ActorTable& table, Rows playing, const LocalContext& context) const {
  const auto work = [&] { table.hooks().tickLocal(table, playing, context); };
  if (hooks_->profiler == nullptr) return work();
  hooks_->profiler->time({table.className().text(), "tickLocal"}, playing.end - playing.first, work);
}

void LocalTicks::noteWrites(ActorTable& table) {
  const std::vector<State::Entry*>& written = classes_[table.index()].written;
  if (written.empty() || table.size() == 0) return;
  table.remindAllButHash();
  for (State::Entry* column : written)
    digestsAtOnce(table) ? state_->digestAgain(*column) : table.mark(column->column, Rows{0, table.size()});
}

}  // namespace troupe::detail
