#include "space/crowd.hpp"

#include "physics/limits.hpp"

namespace troupe::detail {
namespace {

/// Holds whatever reaches no farther from the position, once that is brought within limits and rounded.
Bounds boxAround(Vec3 position, float reach) {
  const float wider = std::min(reach, 2 * maxSize) * 1.001F + 4 * minSize;
  const Vec3 half = Vec3{wider, wider, wider} + absOf(position) * 1e-6F;
  return {position - half, position + half};
}

}  // namespace

bool Crowd::suits(const ActorTable& table) {
  const auto& root = table.components()[0].shape;
  return table.definition().overlaps != Presence::none && !table.components().canBlock() && root && !root->asset &&
         !root->height;
}

Crowd::Crowd(ActorTable& table) : table_(&table), reader_(table.addReader()) {
  for (const ColumnIndex column : table.components().inputs()) {
    if (column != ActorColumns::stage.index && column != ActorColumns::rotation.index) watched_.push_back({column, {}});
  }
}

void Crowd::catchUp() {
  if (!table_->takeAnyMark(reader_) && arrangement_ == table_->arrangement) return;
  const bool rearranged = std::exchange(arrangement_, table_->arrangement) != table_->arrangement;
  const bool whole = rearranged || findChanges() > tree_.size() / 4;
  if (rearranged) {
    for (auto& [column, copy] : watched_) {
      table_->takeMarks(reader_, std::span(&column, 1));
      copy.forgetFrom(0);
    }
  }
  const ShapeSettings& root = *table_->components()[0].shape;
  if (table_->components().readsProps()) {
    update(whole, [&](Row row, Vec3 scale) { return outerRadius(root.shape(*table_, row, scale)); });
  } else {
    update(whole, [unscaled = outerRadius(root.shape(*table_, 0, {1, 1, 1}))](Row /*row*/, Vec3 scale) {
      return unscaled * std::max({std::abs(scale.x), std::abs(scale.y), std::abs(scale.z)});
    });
  }
}

/// Lists the rows that may have moved, and returns how many they are.
Row Crowd::findChanges() {
  changed_.clear();
  changed_.reserve(std::size_t{table_->blockCount()} * (blockRows / ColumnCopy::sliceRows));
  Row count = 0;
  for (Row block = 0; block < table_->blockCount(); ++block) {
    const Rows rows = table_->block(block);
    std::uint64_t slices = 0;
    for (auto& [column, copy] : watched_) {
      if (table_->takeMarks(reader_, std::span(&column, 1), block)) slices |= copy.update(table_->column(column), rows);
    }
    ColumnCopy::forEachSlice(slices, rows, [&](Rows slice) {
      changed_.push_back(slice);
      count += slice.end - slice.first;
    });
  }
  return count;
}

template <class ReachOf>
TROUPE_FLATTEN void Crowd::update(bool whole, ReachOf reachOf) {
  const auto boundsAt = [reachOf, positions = table_->cells(ActorColumns::position),
                         scales = table_->cells(ActorColumns::scale)](Row row) {
    return boxAround(positions.load(row), reachOf(row, scales.load(row)));
  };
  if (whole) return tree_.assign(table_->size(), boundsAt);
  const auto known = static_cast<Row>(tree_.size());
  for (const Rows rows : changed_) {
    for (Row row = rows.first; row < std::min(rows.end, known); ++row) tree_.move(row, boundsAt(row));
  }
  for (Row row = known; row < table_->size(); ++row) tree_.add(boundsAt(row));
}

}  // namespace troupe::detail
