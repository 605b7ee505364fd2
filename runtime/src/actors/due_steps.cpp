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
  const bool isKnown = !watches_.empty() && watches_.back().table == &table;
  watches_.push_back({&table, isKnown ? watches_.back().reader : table.addReader(), column});
}

void DueSteps::catchUp(Watch& watch) {
  ActorTable& table = *watch.table;
  watch.earliest.resize(table.blockCount());
  for (Row block = 0; block < table.blockCount(); ++block) {
    if (!table.takeMarks(watch.reader, std::array{watch.column.index}, block)) continue;
    const Rows rows = table.block(block);
    watch.earliest[block] = earliestOf(table.array(watch.column).subspan(rows.first, rows.end - rows.first));
  }
  watch.first = earliestOf(watch.earliest);
}

std::span<const DueSteps::Due> DueSteps::find(Step now) {
  due_.clear();
  const ActorTable* seen = nullptr;
  bool written = false;
  for (std::size_t index = 0; index < watches_.size(); ++index) {
    Watch& watch = watches_[index];
    ActorTable& table = *watch.table;
    if (std::exchange(seen, &table) != &table) written = table.takeAnyMark(watch.reader);
    if (written) catchUp(watch);
    if (!isDue(watch.first, now)) continue;
    const auto steps = table.array(watch.column);
    for (Row block = 0; block < table.blockCount(); ++block) {
      if (!isDue(watch.earliest[block], now)) continue;
      for (auto [row, end] = table.block(block); row < end; ++row) {
        if (isDue(steps[row], now)) due_.push_back({table.get(ActorColumns::id, row), index, {&table, row}});
      }
    }
  }
  std::ranges::sort(due_, {}, [](const Due& due) { return std::pair(due.id, due.watch); });
  return due_;
}

}  // namespace troupe::detail
