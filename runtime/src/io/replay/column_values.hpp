#pragma once

#include <map>

#include "io/replay/differences.hpp"
#include "world/state_view.hpp"

// State as values, column by column: what a detailed replay holds, and what two worlds are compared by.
namespace troupe::detail {

/// By the actor's id or, in a table that is no class's, by row.
using ColumnValues = std::map<std::int64_t, Value>;

ColumnValues valuesOf(const StateView& world, const State::Entry& column);

/// Adds how one of the world's columns differs from what it was.
void compareColumn(const ColumnValues& before, const StateView& world, const State::Entry& column,
                   Differences& differences);

/// What a column was called before its class or its field was renamed.
std::vector<std::string> earlierNamesOf(const StateView& world, const State::Entry& column);

/// Writes a line of JSON for each step, with the values that it changed.
class DetailWriter {
 public:
  /// The next line has all values again.
  void restart() { seen_.clear(); }
  /// The world's hash must be up to date.
  std::string lineFor(const StateView& world);

 private:
  struct Seen {
    std::vector<std::int64_t> keys;
    std::vector<std::byte> bytes;
  };

  static Value changesIn(const StateView& world, const State::Entry& column, Seen& seen);

  std::vector<Seen> seen_;              ///< For each column.
  std::vector<std::uint64_t> digests_;  ///< For each table.
};

/// The values of some columns, by their positions, after a step of such lines. Throws an InputError if they are
/// malformed.
std::map<std::size_t, ColumnValues> valuesAt(Step step, std::span<const std::string> blocks,
                                             std::span<const std::size_t> columns, const std::string& path);

}  // namespace troupe::detail
