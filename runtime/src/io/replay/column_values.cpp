#include "io/replay/column_values.hpp"

#include "io/document.hpp"
#include "io/earlier_names.hpp"
#include "state/encoder.hpp"

namespace troupe::detail {
namespace {

ActorTable* classOf(const StateView& world, const State::Entry& column) {
  ActorTable* table = world.actors.tableNamed(column.table->name());
  return table == column.table ? table : nullptr;
}

std::vector<std::int64_t> keysOf(const StateView& world, const State::Entry& column) {
  const ActorTable* actors = classOf(world, column);
  std::vector<std::int64_t> keys(column.table->size());
  for (Row row = 0; row < keys.size(); ++row) {
    keys[row] = actors != nullptr ? static_cast<std::int64_t>(actors->get(ActorColumns::id, row).value) : row;
  }
  return keys;
}

/// An actor goes by its id, since its name would change without the field that refers to it.
Value valueAt(const State::Entry& column, Row row) {
  const Encoder encoder(column.table->lexicon());
  return encoder.encode(*column.table, column.column, row);
}

/// A change is `[key, value]`, or `[key]` for a row that has gone. Returns false if they are malformed.
bool applyChanges(const Value& changes, ColumnValues& values) {
  return changes.asList() != nullptr && std::ranges::all_of(*changes.asList(), [&](const Value& change) {
           const auto key = change.asList() != nullptr && !change.asList()->empty()
                                ? change.asList()->front().toInteger()
                                : std::nullopt;
           if (key && change.asList()->size() == 1) values.erase(*key);
           if (key && change.asList()->size() > 1) values[*key] = change.asList()->back();
           return key.has_value();
         });
}

}  // namespace

ColumnValues valuesOf(const StateView& world, const State::Entry& column) {
  ColumnValues values;
  Row row = 0;
  for (const std::int64_t key : keysOf(world, column)) values.emplace(key, valueAt(column, row++));
  return values;
}

void compareColumn(const ColumnValues& before, const StateView& world, const State::Entry& column,
                   Differences& differences) {
  const ColumnValues after = valuesOf(world, column);
  const ActorTable* actors = classOf(world, column);
  const auto compare = [&](std::int64_t key, const Value* old, const Value* now) {
    if (actors == nullptr) {
      const bool isOnly = before.size() == 1 && after.size() == 1;
      return differences.compare({}, isOnly ? column.name() : fmt::format("{}[{}]", column.name(), key), old, now);
    }
    // An actor that only one side has is named once, by its id.
    if ((old == nullptr || now == nullptr) && column.column != ActorColumns::id.index) return;
    const ActorId id{static_cast<std::uint64_t>(key)};
    const ActorLabel label = now != nullptr ? world.actors.labelOf(id) : ActorLabel{id, actors->className()};
    differences.compare(label.text(), column.name(), old, now);
  };
  for (const auto& [key, value] : before) {
    const Value today = withTodaysNames(value, column.table->field(column.column).type, world.game);
    compare(key, &today, after.contains(key) ? &after.at(key) : nullptr);
  }
  for (const auto& [key, value] : after) {
    if (!before.contains(key)) compare(key, nullptr, &value);
  }
}

std::vector<std::string> earlierNamesOf(const StateView& world, const State::Entry& column) {
  const Field& field = column.table->field(column.column);
  std::vector<std::string> tables{column.table->name()};
  if (const ActorTable* actors = classOf(world, column)) {
    std::ranges::copy(actors->definition().renamedFrom, std::back_inserter(tables));
  }
  std::vector<std::string> names;
  for (const std::string& table : tables) {
    if (table != tables.front()) names.push_back(fmt::format("{}.{}", table, field.name));
    for (const std::string& earlier : field.renamedFrom) names.push_back(fmt::format("{}.{}", table, earlier));
  }
  return names;
}

Value DetailWriter::changesIn(const StateView& world, const State::Entry& column, Seen& seen) {
  const std::size_t size = column.table->field(column.column).type.size;
  Seen now{keysOf(world, column), std::vector<std::byte>(column.table->size() * size)};
  Value::List changes;
  std::size_t old = 0;
  for (Row row = 0; row < now.keys.size(); ++row) {
    std::byte* bytes = now.bytes.data() + row * size;
    column.table->read(column.column, row, bytes);
    while (old < seen.keys.size() && seen.keys[old] < now.keys[row]) changes.push_back(Value::list({seen.keys[old++]}));
    const bool known = old < seen.keys.size() && seen.keys[old] == now.keys[row];
    if (!known || !std::equal(bytes, bytes + size, seen.bytes.data() + old * size)) {
      changes.push_back(Value::list({now.keys[row], valueAt(column, row)}));
    }
    if (known) ++old;
  }
  while (old < seen.keys.size()) changes.push_back(Value::list({seen.keys[old++]}));
  seen = std::move(now);
  return changes;
}

std::string DetailWriter::lineFor(const StateView& world) {
  const bool isFull = seen_.empty();
  const auto tables = world.state.digests();
  seen_.resize(world.state.entries().size());
  digests_.resize(tables.size());
  Value::Map columns;
  for (std::size_t index = 0; index < tables.size(); ++index) {
    if (std::exchange(digests_[index], tables[index].digest) == tables[index].digest && !isFull) continue;
    for (std::size_t column = tables[index].first; column < tables[index].first + tables[index].count; ++column) {
      Value changes = changesIn(world, world.state.entries()[column], seen_[column]);
      if (!changes.asList()->empty()) columns.push_back({std::to_string(column), std::move(changes)});
    }
  }
  return fmt::format("{} {} {}\n", world.timeline.now().value, isFull ? "all" : "changed", toJson(columns));
}

std::map<std::size_t, ColumnValues> valuesAt(Step step, std::span<const std::string> blocks,
                                             std::span<const std::size_t> columns, const std::string& path) {
  // After a rewind a step has several lines, of which the last counts. It builds on those since the last full one.
  std::vector<std::string_view> chain;
  std::vector<std::string_view> wanted;
  const std::string start = fmt::format("{} ", step.value);
  for (std::string_view rest : blocks) {
    for (std::size_t end = 0; (end = rest.find('\n')) != std::string_view::npos; rest.remove_prefix(end + 1)) {
      const std::string_view line = rest.substr(0, end);
      const std::size_t json = std::min(line.find('{'), line.size());
      if (line.substr(0, json).ends_with("all ")) chain.clear();
      chain.push_back(line.substr(json));
      if (line.starts_with(start)) wanted = chain;
    }
  }
  std::map<std::size_t, ColumnValues> values;
  for (const std::string_view line : wanted) {
    const Value changed = parseDocument(path, std::string(line), Syntax::json).root;
    for (const std::size_t column : columns) {
      const Value* changes = changed.find(std::to_string(column));
      if (changes != nullptr && !applyChanges(*changes, values[column]))
        throw InputError(path, "the replay's details are malformed");
    }
  }
  return values;
}

}  // namespace troupe::detail
