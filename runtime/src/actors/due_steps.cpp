#include "actors/due_steps.hpp"

#include <algorithm>

namespace troupe::detail {
namespace {

/// The earliest that is not 0, or else 0.
Step earliestOf(std::span<const Step> steps) {
  std::uint64_t before = UINT64_MAX;  // Counting from the step before, 0 wraps round to the latest.
  for (const Step step : steps) before = std::min(before, static_cast<std::uint64_t>(step.value) - 1);
  return {static_cast<std::int64_t>(before + 1)};
}

}  // namespace

void DueSteps::watch(ActorTable& table, Column<Step> column) {
  Watches& watches = byTable_[table.index()];
  if (watches.all.empty()) watches.reader = table.addReader();
  watches.all.push_back({count_++, column});
}

bool DueSteps::isNeeded() const {
  return std::ranges::any_of(actors_->used(), [&](const ActorTable* t) { return !byTable_[t->index()].all.empty(); });
}

void DueSteps::catchUp(ActorTable& table, MarkReader reader, Watch& watch) {
  bool changed = watch.earliest.size() != table.blockCount();
  watch.earliest.resize(table.blockCount());
  for (Row block = 0; block < table.blockCount(); ++block) {
    if (!table.takeMarks(reader, std::array{watch.column.index}, block)) continue;
    const Rows rows = table.block(block);
    watch.earliest[block] = earliestOf(table.array(watch.column).subspan(rows.first, rows.end - rows.first));
    changed = true;
  }
  if (changed) watch.first = earliestOf(watch.earliest);
}

void DueSteps::collect(ActorTable& table, const Watch& watch, Step now) {
  const auto steps = table.array(watch.column);
  for (Row block = 0; block < table.blockCount(); ++block) {
    if (!isDue(watch.earliest[block], now)) continue;
    for (auto [row, end] = table.block(block); row < end; ++row) {
      if (isDue(steps[row], now)) due_.push_back({table.get(ActorColumns::id, row), watch.number, {&table, row}});
    }
  }
}

std::span<const DueSteps::Due> DueSteps::find(Step now) {
  due_.clear();
  for (ActorTable* table : actors_->used()) {
    auto& [reader, watches] = byTable_[table->index()];
    const bool written = table->takeAnyMark(reader);
    for (Watch& watch : watches) {
      if (written) catchUp(*table, reader, watch);
      if (isDue(watch.first, now)) collect(*table, watch, now);
    }
  }
  std::ranges::sort(due_, {}, [](const Due& due) { return std::pair(due.id, due.watch); });
  return due_;
}

}  // namespace troupe::detail
