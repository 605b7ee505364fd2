#include "features/falls/falls.hpp"

namespace troupe::detail {

Falls::Falls(Actors& actors) : actors_(&actors) {
  for (ActorTable& table : actors.tables())
    classes_.push_back({&table, table.addReader(), table.addState("life.highWater", Type(Kind::float32))});
}

std::span<const Actor> Falls::below(float height) {
  const bool scanAll = std::exchange(height_, height) != height;
  found_.clear();
  for (const ActorTable* used : actors_->used()) {
    const Class& each = classes_[used->index()];
    ActorTable& table = *each.table;
    if (!table.takeAnyMark(each.reader) && !scanAll) continue;
    for (Row block = 0; block < table.blockCount(); ++block) {
      const std::array watched{ActorColumns::position.index, each.highWater.index};
      if (table.takeMarks(each.reader, watched, block) || scanAll) scan(each, table.block(block));
    }
  }
  std::ranges::sort(found_, {}, &Actor::id);
  // Those that the caller leaves where they are have to be found again.
  for (const Actor& actor : found_) {
    const auto [table, row] = Location::of(actor);
    table->mark(classes_[table->index()].highWater, row);
  }
  return found_;
}

void Falls::scan(const Class& each, Rows rows) {
  ActorTable& table = *each.table;
  const float height = *height_;
  const auto* now = reinterpret_cast<const float*>(table.column(ActorColumns::position).at(0, 1));
  const float* before = table.array(each.highWater).data();
  int crossings = 0;
  for (std::size_t row = rows.first; row < rows.end; ++row)
    crossings += int{now[row] < height} ^ int { before[row] < height };
  for (Location actor{&table, rows.first}; crossings > 0 && actor.row < rows.end; ++actor.row) {
    if (now[actor.row] >= height && before[actor.row] < height) actor.set(each.highWater, now[actor.row]);
    if (now[actor.row] < height && before[actor.row] >= height && actor.alive()) found_.push_back(actor.actor());
  }
}

}  // namespace troupe::detail
