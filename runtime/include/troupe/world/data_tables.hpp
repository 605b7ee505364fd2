#pragma once

#include <array>
#include <memory>
#include <span>
#include <troupe/state/table.hpp>

namespace troupe {

class Game;

/// The name of a row of the data table `T`, as a field of the type `row` holds it.
template <class T>
class RowName {
 public:
  constexpr RowName() = default;
  constexpr RowName(const char* name) : name_(name) {}
  constexpr explicit RowName(Name name) : name_(name) {}

  constexpr operator Name() const { return name_; }
  constexpr std::string_view text() const { return name_.text(); }
  friend constexpr bool operator==(RowName a, RowName b) { return a.name_ == b.name_; }

 private:
  Name name_;
};

namespace detail {

template <class T>
struct Packing<RowName<T>> : Packing<Name> {
  static RowName<T> read(const std::byte* in, const Lexicon& lexicon) {
    return RowName<T>(Packing<Name>::read(in, lexicon));
  }
};

template <class T>
inline constexpr bool holdsChoices<RowName<T>> = true;

/// The rows of a game's data tables, as they are tuned. They never change, so the game's worlds share them.
class DataTables {
 public:
  /// Throws an InputError for a path or a value of `tuning` that the tables do not take.
  DataTables(const Game& game, const Value::Map& tuning);
  DataTables(const DataTables&) = delete;
  DataTables& operator=(const DataTables&) = delete;
  ~DataTables();

  template <class T>
  typename T::Row row(RowName<T> name) const {
    return Packing<typename T::Row>::read(bytesOf(T::definition_(), name), lexicon_);
  }
  /// A mapping of each row's name to all its fields.
  Value rowsOf(const TableDefinition& table) const;

 private:
  struct Rows;

  const Rows& rowsFor(const TableDefinition& table) const;
  const std::byte* bytesOf(const TableDefinition& table, Name row) const;
  void tune(const Game& game, const Value::Member& change);

  Lexicon lexicon_;
  std::vector<Rows> tables_;
};

}  // namespace detail
}  // namespace troupe
