#include "state/state.hpp"

#include <algorithm>
#include <troupe/core/error.hpp>

#include "core/hash.hpp"
#include "state/leaves.hpp"

namespace troupe::detail {
namespace {

/// What a column adds to the hash.
std::uint64_t termOf(NameId key, std::uint64_t digest) {
  return digest == 0 ? 0 : mixBits(digest ^ static_cast<std::uint64_t>(key));
}

}  // namespace

std::string State::Entry::name() const {
  const std::string& field = table->field(column).name;
  return field.empty() ? table->name() : table->name() + "." + field;
}

void State::add(Table& table) {
  tables_.push_back(&table);
  table.countUseIn(tablesUsed_);
  if (table.wasUsed()) ++tablesUsed_;
  const std::size_t first = entries_.size();
  if (const std::size_t needed = first + table.fields().size(); needed > entries_.capacity())
    entries_.reserve(needed + needed / 8);
  for (std::uint32_t index = 0; index < table.fields().size(); ++index) {
    const Field& field = table.fields()[index];
    Entry entry{
        .table = &table, .column = ColumnIndex{index}, .digested = static_cast<std::uint32_t>(digested_.size())};
    entry.key = nameId(entry.name());
    layout_ = hashOf(std::array<std::uint64_t, 3>{layout_, static_cast<std::uint64_t>(entry.key), field.type.size});
    if (field.section != Section::cosmetic) entries_.push_back(entry);
  }
  if (entries_.size() > first) digested_.push_back({&table, first, entries_.size() - first});
  used_.clear();
  used_.reserve(digested_.capacity());
  tablesListed_ = 0;
}

State::Entry& State::entryOf(const Table& table, ColumnIndex column) {
  const Digested& digested = *std::ranges::find(digested_, &table, &Digested::table);
  return *std::ranges::find(std::span(entries_).subspan(digested.first, digested.count), column, &Entry::column);
}

void State::digestAgain(Entry& column) {
  const std::uint64_t digest = column.table->size() == 0 ? 0 : column.table->digest(column.column);
  if (digest == column.digest) return;
  const std::uint64_t change = termOf(column.key, digest) - termOf(column.key, column.digest);
  column.digest = digest;
  digested_[column.digested].digest += change;
  sum_ += change;
}

void State::digestAgain(const Digested& table, const Workers& workers) {
  if (!table.table->takeAnyMark(MarkReader::hash)) return;
  if (workers.threads() > 1 && table.table->blockCount() > 8) table.table->digestBlocks(workers);
  for (Entry& column : std::span(entries_).subspan(table.first, table.count)) digestAgain(column);
}

void State::digestAgain(const Table& table, const Workers& workers) {
  digestAgain(*std::ranges::find(digested_, &table, &Digested::table), workers);
}

std::uint64_t State::hash(const Workers& workers) {
  if (std::exchange(tablesListed_, tablesUsed_) != tablesUsed_) {
    used_.clear();
    for (const Digested& table : digested_) {
      if (table.table->wasUsed()) used_.push_back(&table);
    }
  }
  for (const Digested* table : used_) digestAgain(*table, workers);
  return sum_;
}

std::uint64_t State::hashFromScratch() const {
  std::uint64_t sum = 0;
  for (const Entry& entry : entries_) {
    if (entry.table->size() > 0) sum += termOf(entry.key, entry.table->digestFromScratch(entry.column));
  }
  return sum;
}

void State::copyTo(Copy& copy) const {
  if (copy.layout != layout_) copy = {std::vector<ColumnStore>(tables_.size()), std::nullopt, layout_};
  copy.lexicon = lexicon_;
  for (std::size_t i = 0; i < tables_.size(); ++i) copy.tables[i].copyFrom(*tables_[i]);
}

void State::requireFitting(const Copy& copy) const {
  if (copy.layout != layout_) throw Error("the snapshot is empty, or of another game");
}

void State::copyFrom(const Copy& copy) {
  requireFitting(copy);
  for (std::size_t i = 0; i < tables_.size(); ++i) tables_[i]->copyFrom(copy.tables[i]);
  if (!copy.lexicon->isCopyOf(lexicon_)) learnUsedNames(*copy.lexicon);
}

Lexicon State::forgetUnusedNames() {
  // A snapshot keeps the earlier lexicon for as long as it needs it.
  Lexicon earlier = std::exchange(lexicon_, pinned_.fork());
  learnUsedNames(earlier);
  staleFrom_ = 2 * lexicon_.size() + spareNames;
  return earlier;
}

void State::learnUsedNames(const Lexicon& from) {
  const auto learn = [&](auto id) { lexicon_.learn(id, from); };
  for (const Table* table : tables_) {
    for (std::uint32_t column = 0; column < table->fields().size(); ++column)
      forEachNameIn(*table, ColumnIndex{column}, learn, learn);
  }
}

}  // namespace troupe::detail
