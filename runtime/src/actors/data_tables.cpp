#include <troupe/world/data_tables.hpp>

#include "actors/class_references.hpp"
#include "core/name_map.hpp"
#include "platform/float_mode.hpp"
#include "state/encoder.hpp"

namespace troupe::detail {

/// Those of one table, packed one after the other.
struct DataTables::Rows {
  const TableDefinition* table;
  Type type;
  std::vector<std::byte> packed;
  NameMap<std::size_t> numbers;  ///< From 1.
};

namespace {

/// Takes the first word off a path with dots.
std::string_view takeWord(std::string_view& path) {
  const std::string_view word = path.substr(0, path.find('.'));
  path.remove_prefix(std::min(word.size() + 1, path.size()));
  return word;
}

/// `{a: {b: value}}` for the path `a.b`.
Value nestedAt(std::string_view path, const Value& value) {
  if (path.empty()) return value;
  const std::string key(takeWord(path));
  return Value::map({{key, nestedAt(path, value)}});
}

}  // namespace

DataTables::DataTables(const Game& game, const Value::Map& tuning) {
  const StandardFloatMode floatMode;
  Diagnostics diagnostics;
  Decoder decoder(lexicon_, diagnostics, nullptr, Limits::ignore);
  for (const TableDefinition* table : game.tables()) {
    Rows& rows = tables_.emplace_back(Rows{table, Type::structure(table->fields)});
    rows.packed.resize(rows.type.size * table->rows.size());
    for (std::size_t index = 0; index < table->rows.size(); ++index) {
      std::byte* packed = rows.packed.data() + index * rows.type.size;
      packInitial(table->fields, packed, lexicon_);
      decoder.decode({table->values[index], table->name}, rows.type, packed);
      rows.numbers.set(nameId(table->rows[index].name), index + 1);
    }
  }
  diagnostics.throwIfAny();
  for (const Value::Member& change : tuning) tune(game, change);
}

DataTables::~DataTables() = default;

void DataTables::tune(const Game& game, const Value::Member& change) {
  const auto refusal = [&](const std::string& cause) {
    return InputError("", fmt::format("cannot set {}: {}", shortened(change.key), cause));
  };
  if (const auto dots = std::ranges::count(change.key, '.'); dots < 2 || dots > 64 || change.key.ends_with('.'))
    throw refusal("the path must be TABLE.ROW.FIELD");
  std::string_view path = change.key;
  const std::string_view tableName = takeWord(path);
  const std::string_view rowName = takeWord(path);
  const auto rows = std::ranges::find(tables_, tableName, [](const Rows& each) -> auto& { return each.table->name; });
  if (rows == tables_.end()) {
    std::vector<std::string_view> known;
    known.reserve(tables_.size());
    for (const Rows& each : tables_) known.push_back(each.table->name);
    throw refusal(fmt::format("there is no table {}{}", inQuotes(tableName), suggestion(tableName, known)));
  }
  const Named* row = findByName<Named>(rows->table->rows, rowName);
  if (row == nullptr) throw refusal(unknownRow(*rows->table, rowName));

  Diagnostics diagnostics;
  ClassReferences references(game, ClassReferences::ActorIds::refused, diagnostics);
  std::byte* packed = rows->packed.data() + (rows->numbers.at(nameId(row->name)) - 1) * rows->type.size;
  Decoder(lexicon_, diagnostics, &references, Limits::apply)
      .decode({nestedAt(path, change.value), rowName}, rows->type, packed);
  if (!diagnostics.ok()) throw refusal(diagnostics.problems().front().message);
}

const DataTables::Rows& DataTables::rowsFor(const TableDefinition& table) const {
  const auto found = std::ranges::find(tables_, &table, &Rows::table);
  if (found == tables_.end()) throw Error(fmt::format("{} is not a table of this game", table.name));
  return *found;
}

const std::byte* DataTables::bytesOf(const TableDefinition& table, Name row) const {
  const Rows& rows = rowsFor(table);
  const std::size_t number = rows.numbers.at(row.id());
  if (number == 0) throw Error(unknownRow(table, row.text()));
  return rows.packed.data() + (number - 1) * rows.type.size;
}

Value DataTables::rowsOf(const TableDefinition& table) const {
  const Encoder encoder(lexicon_, [](ActorId /*id*/) { return std::string(); });
  Value::Map rows;
  for (const Named& row : table.rows)
    rows.push_back({row.name, encoder.encode(rowsFor(table).type, bytesOf(table, row.name))});
  return rows;
}

}  // namespace troupe::detail
