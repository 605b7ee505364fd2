#pragma once

#include "actors/actor_table.hpp"
#include "space/column_copy.hpp"

namespace troupe::detail {

/// Keeps a `Slot` for some of the shapes of each actor of a table: the link to that shape's copy in some cache. It
/// finds out from the table's marks which actors came, went or changed.
template <class Slot>
class ShapeMirror {
 public:
  using Slots = std::span<std::optional<Slot>>;
  struct IgnoreMoves {
    void operator()(const Slot& /*slot*/, Row /*row*/) const {}
  };

  /// Changes to `alsoWatched`, or to anything that places or shapes a component, count.
  ShapeMirror(ActorTable& table, std::vector<std::size_t> shapes, std::span<const ColumnIndex> alsoWatched = {})
      : table_(&table),
        reader_(table.addReader(KeptBy::actor)),
        shapes_(std::move(shapes)),
        watched_(table.components().inputs()) {
    watched_.insert(watched_.end(), alsoWatched.begin(), alsoWatched.end());
  }

  /// For a cache that catches up after every few writes: spends memory on telling which rows of a block changed.
  void keepCopies() { copies_.resize(watched_.size()); }

  /// For a cache that writes to what it watches, after a restore: a row may then equal its copy, and yet need that
  /// write.
  void distrustCopies() { copiesAreTrusted_ = false; }

  /// The indices of the components that the slots of a row stand for.
  std::span<const std::size_t> shapes() const { return shapes_; }
  ActorTable& table() const { return *table_; }

  /// Calls `drop(slot)` for what is left of actors that have gone, `moved(slot, row)` for those that are in another row
  /// now, and `refresh(actor, slots)` for those that may be new or changed. Returns whether there were any of these.
  template <class Drop, class Refresh, class Moved = IgnoreMoves>
  bool catchUp(Drop drop, Refresh refresh, Moved moved = {}) {
    if (!table_->takeAnyMark(reader_)) return false;
    hasOtherActors_.resize(table_->blockCount());
    bool rearranged = ids_.size() != table_->size();
    for (Row block = 0; block < table_->blockCount(); ++block) {
      hasOtherActors_[block] = table_->takeMarks(reader_, std::array{ActorColumns::id.index}, block);
      rearranged = rearranged || hasOtherActors_[block];
    }
    if (rearranged) realign(drop, moved);
    changed_.clear();
    for (Row block = 0; block < table_->blockCount(); ++block) noteChanges(block, hasOtherActors_[block]);
    copiesAreTrusted_ = true;
    for (const Rows rows : changed_) {
      for (Row row = rows.first; row < rows.end; ++row) refresh(Location{table_, row}, slotsOf(slots_, row));
    }
    return rearranged || !changed_.empty();
  }

  /// Takes the writes since `catchUp` as seen. No actor may have come or gone since.
  void passOverWrites() {
    catchUp([](const Slot& /*slot*/) {}, [](Location /*actor*/, Slots /*slots*/) {});
  }

  /// Once it has caught up.
  Slots slotsOf(Row row) { return slotsOf(slots_, row); }

 private:
  void noteChanges(Row block, bool otherActors) {
    const Rows rows = table_->block(block);
    std::uint64_t slices = 0;
    for (std::size_t i = 0; i < watched_.size(); ++i) {
      if (!table_->takeMarks(reader_, std::span(&watched_[i], 1), block)) continue;
      slices |= copies_.empty() ? UINT64_MAX : copies_[i].update(table_->column(watched_[i]), rows);
      if (!copiesAreTrusted_) slices = UINT64_MAX;
    }
    if (otherActors || slices == UINT64_MAX) return changed_.push_back(rows);
    ColumnCopy::forEachSlice(slices, rows, [&](Rows slice) { changed_.push_back(slice); });
  }

  Slots slotsOf(std::vector<std::optional<Slot>>& slots, std::size_t row) const {
    return Slots(slots).subspan(row * shapes_.size(), shapes_.size());
  }

  /// Moves the slots to the rows that their actors have now. Both lists of ids ascend.
  template <class Drop, class Moved>
  void realign(Drop drop, Moved moved) {
    const auto ids = table_->array(ActorColumns::id);
    const auto same = static_cast<std::size_t>(std::ranges::mismatch(ids_, ids).in1 - ids_.begin());
    if (same < ids_.size()) {
      for (ColumnCopy& copy : copies_) copy.forgetFrom(static_cast<Row>(same));
    }
    const std::size_t width = shapes_.size();
    const Slots tail = Slots(slots_).subspan(same * width);
    displaced_.assign(tail.begin(), tail.end());
    slots_.resize(ids.size() * width);

    std::size_t row = same;
    for (std::size_t old = same; old < ids_.size();) {
      for (; row < ids.size() && ids[row] < ids_[old]; ++row) std::ranges::fill(slotsOf(slots_, row), std::nullopt);
      const auto rest = ids.subspan(row);
      const auto staying =
          static_cast<std::size_t>(std::ranges::mismatch(rest, std::span(ids_).subspan(old)).in1 - rest.begin());
      if (staying == 0) {
        for (const auto& slot : slotsOf(displaced_, old++ - same)) {
          if (slot) drop(*slot);
        }
        continue;
      }
      std::copy_n(slotsOf(displaced_, old - same).data(), staying * width, slotsOf(slots_, row).data());
      old += staying;
      for (const std::size_t end = row + staying; row < end; ++row) {
        for (const auto& slot : slotsOf(slots_, row)) {
          if (slot) moved(*slot, static_cast<Row>(row));
        }
      }
    }
    std::ranges::fill(Slots(slots_).subspan(row * width), std::nullopt);
    ids_.resize(ids.size());
    std::ranges::copy(ids.subspan(same), std::span(ids_).subspan(same).begin());
  }

  ActorTable* table_;
  MarkReader reader_;
  std::vector<std::size_t> shapes_;
  std::vector<ColumnIndex> watched_;
  std::vector<ActorId> ids_;
  std::vector<std::optional<Slot>> slots_;
  std::vector<std::optional<Slot>> displaced_;
  std::vector<ColumnCopy> copies_;  ///< For each of `watched_`, or none.
  bool copiesAreTrusted_ = true;
  std::vector<bool> hasOtherActors_;  ///< For each block.
  std::vector<Rows> changed_;
};

}  // namespace troupe::detail
