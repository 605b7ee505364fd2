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

void Ticks::tickLocal() {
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
      loop(table, playing, context);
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
    const auto kind = static_cast<std::uint32_t>(std::ranges::find(kinds_, table) - kinds_.begin());
    if (kind == kinds_.size()) kinds_.push_back(table);
    // The end of a short loop is mispredicted, so a run begins only with the third neighbour.
    const bool continues = runs_.size() >= 3 && std::ranges::all_of(std::span(runs_).last(3),
                                                                    [&](const Run& run) { return run.kind == kind; });
    if (!continues) runs_.push_back({table->hooks().tick, table, {row, row}, kind});
    runs_.back().rows.end = row + 1;
  }
}

template <std::size_t Pattern>
void Ticks::tickThree(const Run* runs, Context& context) {
  asm volatile("" : : "i"(Pattern));  // Or the compiler would make one function of them all.
  runs[0].loop(*runs[0].table, runs[0].rows, context);
  runs[1].loop(*runs[1].table, runs[1].rows, context);
  runs[2].loop(*runs[2].table, runs[2].rows, context);
}

// Among shuffled classes the processor cannot predict which hook is next, and that costs more than a short hook does.
// So there is a copy of `tickThree` for each pattern of three classes. Choosing the copy is mispredicted, but the three
// calls in it always go to the same hooks. With more than eight classes, patterns share copies and gain less.
void Ticks::tick() {
  static constexpr auto copies = []<std::size_t... Pattern>(std::index_sequence<Pattern...>) {
    return std::array{&tickThree<Pattern>...};
  }(std::make_index_sequence<512>());

  updateRuns();
  std::span<const Run> rest = runs_;
  for (; rest.size() >= 3; rest = rest.subspan(3)) {
    copies[(rest[0].kind * 64 + rest[1].kind * 8 + rest[2].kind) % copies.size()](rest.data(), *context_);
  }
  for (const Run& run : rest) run.loop(*run.table, run.rows, *context_);
}

}  // namespace troupe::detail
