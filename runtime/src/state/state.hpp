#pragma once

#include <troupe/state/table.hpp>

namespace troupe::detail {

/// All the tables of one world. What is not in one of them is a cache.
class State {
 public:
  /// One column of one table.
  struct Entry {
    NameId key{};
    Table* table;
    ColumnIndex column;
    std::uint64_t digest = 0;  ///< As of the last `hash()`; 0 for an empty table.

    /// `Class.field`, or a table of records.
    std::string name() const;
  };

  /// A table with columns that count.
  struct Digested {
    NameId key;
    Table* table;
    std::size_t first;  ///< Of its entries.
    std::size_t count;
    std::uint64_t digest = 0;  ///< As of the last `hash()`.
  };

  Lexicon& lexicon() { return lexicon_; }
  /// The names that are known by now, which are those of the definitions, will never be forgotten.
  void pinNames() { pinned_ = lexicon_.fork(); }
  /// Whether so many names have been learnt that it pays to look for those that are no longer used.
  bool hasStaleNames() const { return lexicon_.size() > staleFrom_; }
  /// Forgets the names that no table holds. Returns the lexicon as it was, from which some can be learnt again.
  Lexicon forgetUnusedNames();

  /// Learns the names and the sets of tags that the tables hold, where that lexicon knows them.
  void learnUsedNames(const Lexicon& from);

  /// Takes in a table, which stays where it is for as long as the state is used.
  void add(Table& table);
  std::span<Table* const> tables() const { return tables_; }
  /// Table by table, and in each by key.
  std::span<const Entry> entries() const { return entries_; }
  std::span<const Digested> digests() const { return digested_; }

  /// A digest of the columns' names, sizes and order.
  std::uint64_t layout() const { return layout_; }

  /// XXH3 over the digest of each table that has rows, which is over the name and digest of each of its columns. Both
  /// go in the order of the names' numbers, so neither unused classes nor the order of fields affect it.
  std::uint64_t hash();
  std::uint64_t hashFromScratch() const;

  /// The rows of every table, and what their numbers stand for.
  struct Copy {
    std::vector<ColumnStore> tables;
    std::optional<Lexicon> lexicon;
    std::uint64_t layout = 0;
  };

  void copyTo(Copy& copy) const;
  /// Throws if the copy is of other tables.
  void requireFitting(const Copy& copy) const;

  /// It changes nothing unless the copy fits.
  void copyFrom(const Copy& copy);

 private:
  void digestAgain(Digested& table);

  static constexpr std::size_t spareNames = 4096;

  Lexicon lexicon_;
  Lexicon pinned_;
  std::size_t staleFrom_ = spareNames;
  std::vector<Table*> tables_;
  std::vector<Entry> entries_;
  std::vector<Digested> digested_;  ///< By key.
  std::vector<std::uint64_t> words_;
  std::optional<std::uint64_t> hash_;
  std::uint64_t layout_ = 0;
};

}  // namespace troupe::detail
