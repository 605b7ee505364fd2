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
    std::uint32_t digested = 0;  ///< Where its table is among `digests()`.
    std::uint64_t digest = 0;    ///< As of the last `hash()`; 0 for an empty table.

    /// `Class.field`, or a table of records.
    std::string name() const;
  };

  /// A table with columns that count.
  struct Digested {
    Table* table;
    std::size_t first;  ///< Of its entries.
    std::size_t count;
    std::uint64_t digest = 0;  ///< As of the last `hash()`.
  };

  State() = default;
  State(const State&) = delete;
  State& operator=(const State&) = delete;
  ~State() = default;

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
  /// How many of them have ever had a row.
  std::uint32_t tablesUsed() const { return tablesUsed_; }
  /// Table by table.
  std::span<const Entry> entries() const { return entries_; }
  std::span<const Digested> digests() const { return digested_; }

  /// A digest of the columns' names, sizes and order.
  std::uint64_t layout() const { return layout_; }

  /// A sum over the columns that have rows, of each one's name mixed with its digest. So neither unused classes nor the
  /// order of fields affect it.
  std::uint64_t hash(const Workers& workers = {});
  /// Does a part of that early, while the bytes are in the cache. The first is for a column whose blocks were digested
  /// without a mark for the hash.
  void digestAgain(Entry& column);
  void digestAgain(const Table& table, const Workers& workers);
  /// Once all tables have been added. The column must not be cosmetic.
  Entry& entryOf(const Table& table, ColumnIndex column);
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
  void digestAgain(const Digested& table, const Workers& workers);

  static constexpr std::size_t spareNames = 4096;

  Lexicon lexicon_;
  Lexicon pinned_;
  std::size_t staleFrom_ = spareNames;
  std::vector<Table*> tables_;
  std::vector<Entry> entries_;
  std::vector<Digested> digested_;
  std::vector<const Digested*> used_;
  std::uint32_t tablesUsed_ = 0;
  std::uint32_t tablesListed_ = 0;  ///< How many were used when `used_` was made.
  std::uint64_t sum_ = 0;
  std::uint64_t layout_ = 0;
};

}  // namespace troupe::detail
