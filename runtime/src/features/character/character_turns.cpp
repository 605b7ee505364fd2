#include "features/character/character_turns.hpp"

namespace troupe::detail {

void CharacterTurns::add(ActorTable& table) {
  Dormitory& dormitory = dormitories_.emplace_back(Dormitory{&table, table.addReader(), table.addReader()});
  const std::vector<ColumnIndex> bound = table.components().binder(0).props();
  for (std::uint32_t index = 0; index < table.fields().size(); ++index) {
    // A turn reads a field of these two sections only through a setting of the root that is bound to it.
    const ColumnIndex column{index};
    const Section section = table.field(column).section;
    if ((section != Section::state && section != Section::cosmetic) || std::ranges::count(bound, column) > 0)
      dormitory.watched.emplace_back(column, ColumnCopy{});
  }
}

CharacterTurns::Dormitory* CharacterTurns::dormitoryOf(Location actor) {
  const auto found = std::ranges::find(dormitories_, actor.table, &Dormitory::table);
  return found != dormitories_.end() ? &*found : nullptr;
}

void CharacterTurns::wakeNear(const Bounds& bounds) {
  for (Dormitory& dormitory : dormitories_) {
    dormitory.seen.query(bounds, [&](Row row) { woken_.push_back(row); });
    for (const Row row : woken_) wake(dormitory, row);
    woken_.clear();
  }
}

void CharacterTurns::wake(Location actor) {
  if (Dormitory* dormitory = dormitoryOf(actor)) wake(*dormitory, actor.row);
}

void CharacterTurns::wakeAll() {
  due_.clear();
  current_.reset();
  for (Dormitory& dormitory : dormitories_) fitBeds(dormitory, 0);
}

void CharacterTurns::wake(Dormitory& dormitory, Row row) {
  if (row >= dormitory.beds.size() || !dormitory.beds[row].asleep) return;
  if (const auto leaf = std::exchange(dormitory.beds[row], {}).leaf) dormitory.seen.remove(*leaf);
  const Location actor{dormitory.table, row};
  current_ && *current_ < actor.id() ? enqueue(actor) : later_.push_back(actor);
}

void CharacterTurns::enqueue(Location actor) {
  due_.push_back({actor.id(), actor});
  std::ranges::push_heap(due_, std::greater{}, &Turn::id);
}

/// The rows that get a bed are awake.
void CharacterTurns::fitBeds(Dormitory& dormitory, Row rows) {
  const auto before = static_cast<Row>(dormitory.beds.size());
  if (rows == before) return;
  for (Row row = rows; row < before; ++row) wake(dormitory, row);
  std::erase_if(later_, [&](Location actor) { return actor.table == dormitory.table && actor.row >= rows; });
  for (Row row = before; row < rows; ++row) later_.push_back({dormitory.table, row});
  dormitory.beds.resize(rows);

  // So that neither falling asleep nor waking allocates.
  std::size_t beds = 0;
  for (const Dormitory& each : dormitories_) beds += each.beds.capacity();
  dormitory.seen.reserve(dormitory.beds.capacity());
  woken_.reserve(beds);
  gaps_.reserve(beds);
  later_.reserve(beds);
  due_.reserve(beds);
}

void CharacterTurns::release(std::span<const ActorId> gone) {
  for (Dormitory& dormitory : dormitories_) {
    const ActorTable& table = *dormitory.table;
    if (table.allowance.ending == 0) continue;
    gaps_.clear();
    for (const ActorId id : gone) {
      if (const Row row = table.rowOf(id); row < table.size()) gaps_.push_back(row);
    }
    for (auto& [column, copy] : dormitory.watched) copy.remove(table.column(column), gaps_);
    removeBeds(dormitory, {gaps_.begin(), std::ranges::lower_bound(gaps_, dormitory.beds.size())});
  }
}

void CharacterTurns::removeBeds(Dormitory& dormitory, std::span<const Row> gaps) {
  if (gaps.empty()) return;
  for (const Row row : gaps) wake(dormitory, row);
  std::erase_if(later_, [&](Location actor) {
    return actor.table == dormitory.table && std::ranges::binary_search(gaps, actor.row);
  });
  for (Location& actor : later_) {
    if (actor.table == dormitory.table)
      actor.row -= static_cast<Row>(std::ranges::lower_bound(gaps, actor.row) - gaps.begin());
  }
  Row kept = gaps.front();
  for (Row row = kept; row < dormitory.beds.size(); ++row) {
    if (row - kept < gaps.size() && gaps[row - kept] == row) continue;
    if (const auto leaf = dormitory.beds[row].leaf) dormitory.seen.setItem(*leaf, kept);
    dormitory.beds[kept++] = dormitory.beds[row];
  }
  dormitory.beds.resize(kept);
}

void CharacterTurns::wakeChanged(Dormitory& dormitory) {
  ActorTable& table = *dormitory.table;
  if (!table.takeAnyMark(dormitory.changes)) return;
  for (Row block = 0; block < table.blockCount(); ++block) {
    for (auto& [column, copy] : dormitory.watched) {
      if (!table.takeMarks(dormitory.changes, std::span(&column, 1), block)) continue;
      copy.updateRows(table.column(column), table.block(block), [&](Row row) { wake(dormitory, row); });
    }
  }
}

void CharacterTurns::beginRound() {
  for (Dormitory& dormitory : dormitories_) {
    fitBeds(dormitory, dormitory.table->size());
    wakeChanged(dormitory);
  }
  for (const Location actor : later_) enqueue(actor);
  later_.clear();
}

Location CharacterTurns::beginTurn() {
  current_.reset();
  if (due_.empty()) return {};
  std::ranges::pop_heap(due_, std::greater{}, &Turn::id);
  const Turn turn = due_.back();
  due_.pop_back();
  current_ = turn.id;
  turn.actor.table->takeAnyMark(dormitoryOf(turn.actor)->turnWrites);
  return turn.actor;
}

void CharacterTurns::endTurn(Location actor, const std::optional<Bounds>& seen) {
  Dormitory& dormitory = *dormitoryOf(actor);
  if (actor.table->takeAnyMark(dormitory.turnWrites)) return later_.push_back(actor);
  Bed& bed = dormitory.beds[actor.row];
  bed.asleep = true;
  if (seen) bed.leaf = dormitory.seen.insert(*seen, actor.row);
}

}  // namespace troupe::detail
