#include "state/state.hpp"

#include <algorithm>
#include <troupe/core/error.hpp>

#include "core/hash.hpp"
#include "state/leaves.hpp"

namespace troupe::detail {

std::string State::Entry::name() const {
  const std::string& field = table->field(column).name;
  return field.empty() ? table->name() : table->name() + "." + field;
}

void State::add(Table& table) {
  tables_.push_back(&table);
  const std::size_t first = entries_.size();
  entries_.reserve(first + table.fields().size());
  for (std::uint32_t index = 0; index < table.fields().size(); ++index) {
    const Field& field = table.fields()[index];
    Entry entry{.table = &table, .column = ColumnIndex{index}};
    entry.key = nameId(entry.name());
    layout_ = hashOf(std::array<std::uint64_t, 3>{layout_, static_cast<std::uint64_t>(entry.key), field.type.size});
    if (field.section != Section::cosmetic) entries_.push_back(entry);
  }
  if (entries_.size() == first) return;
  std::ranges::sort(std::span(entries_).subspan(first), {}, &Entry::key);
  const NameId key = nameId(table.name());
  digested_.insert(std::ranges::upper_bound(digested_, key, {}, &Digested::key),
                   {key, &table, first, entries_.size() - first});
  words_.reserve(std::max(digested_.size(), 2 * table.fields().size()));
}

void State::digestAgain(Digested& table) {
  words_.clear();
  for (Entry& entry : std::span(entries_).subspan(table.first, table.count)) {
    entry.digest = table.table->size() == 0 ? 0 : table.table->digest(entry.column);
    words_.push_back(static_cast<std::uint64_t>(entry.key));
    words_.push_back(entry.digest);
  }
  table.digest = hashOf(words_);
  hash_.reset();
}

std::uint64_t State::hash() {
  for (Digested& table : digested_) {
    if (table.table->takeAnyMark(MarkReader::hash)) digestAgain(table);
  }
  if (hash_) return *hash_;
  words_.clear();
  for (const Digested& table : digested_) {
    if (table.table->size() > 0) words_.push_back(table.digest);
  }
  return hash_.emplace(hashOf(words_));
}

std::uint64_t State::hashFromScratch() const {
  std::vector<std::uint64_t> digests;
  for (const Digested& table : digested_) {
    if (table.table->size() == 0) continue;
    std::vector<std::uint64_t> words;
    for (const Entry& entry : entries().subspan(table.first, table.count)) {
      words.push_back(static_cast<std::uint64_t>(entry.key));
      words.push_back(table.table->digestFromScratch(entry.column));
    }
    digests.push_back(hashOf(words));
  }
  return hashOf(digests);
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
