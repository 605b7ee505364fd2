#include "world/falls.hpp"

namespace troupe::detail {

std::span<const Actor> Falls::below(float height) {
  const bool scanAll = std::exchange(height_, height) != height;
  found_.clear();
  for (ActorTable& table : actors_->tables()) {
    if (!table.takeAnyMark(Reader::falls) && !scanAll) continue;
    for (Row block = 0; block < table.blockCount(); ++block) {
      constexpr std::array watched{ActorColumns::position.index, ActorColumns::highWater.index};
      if (table.takeMarks(Reader::falls, watched, block) || scanAll) scan(table, table.block(block));
    }
  }
  std::ranges::sort(found_, {}, &Actor::id);
  // Those that the caller leaves where they are have to be found again.
  for (const Actor& actor : found_) Location::of(actor).table->mark(ActorColumns::highWater, Location::of(actor).row);
  return found_;
}

void Falls::scan(ActorTable& table, Rows rows) {
  const float height = *height_;
  const auto* now = reinterpret_cast<const float*>(table.column(ActorColumns::position).at(0, 1));
  const float* before = table.array(ActorColumns::highWater).data();
  int crossings = 0;
  for (std::size_t row = rows.first; row < rows.end; ++row)
    crossings += int{now[row] < height} ^ int { before[row] < height };
  for (Location actor{&table, rows.first}; crossings > 0 && actor.row < rows.end; ++actor.row) {
    if (now[actor.row] >= height && before[actor.row] < height) actor.set(ActorColumns::highWater, now[actor.row]);
    if (now[actor.row] < height && before[actor.row] >= height && actor.alive()) found_.push_back(actor.actor());
  }
}

}  // namespace troupe::detail
