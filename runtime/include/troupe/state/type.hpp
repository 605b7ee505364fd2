#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <troupe/core/value.hpp>
#include <vector>

namespace troupe::detail {

enum class Kind : std::uint8_t {
  boolean,
  int32,
  int64,
  float32,
  vec2,
  vec3,
  quat,
  color,
  name,
  text,
  enumeration,
  actor,
  actorClass,
  tagSet,
  list,
  structure,
};

/// Who may set a field, which is also where a save shows it. A cosmetic one is neither hashed nor saved.
enum class Section : std::uint8_t { actor, props, state, runtime, cosmetic };

/// Something that files refer to by name, with the names that older files may use.
struct Named {
  std::string name;
  std::vector<std::string> renamedFrom;
};

/// To whose frames a field is replicated.
enum class Audience : std::uint8_t { none, all, owner };

struct Field;
struct TableDefinition;
class Table;
using Row = std::uint32_t;
enum class ColumnIndex : std::uint32_t;

/// What a field's struct means beyond its members, such as the settings of a gameplay part.
struct Meaning {
  virtual ~Meaning() = default;
  /// Brings a value from outside into order. Returns what is wrong with it, or nothing.
  virtual std::string accept(Table& table, ColumnIndex column, Row row) const = 0;

  Value declaration;  ///< As its definition has it.
};

/// The description of a value, and so of its packed bytes: members follow each other with no padding, a list or a text
/// starts with its length in four bytes, an optional value with one byte, and whatever is unused is zero.
struct Type {
  explicit Type(Kind ofKind);

  /// Any name. The `known` ones never allocate, and their earlier names are followed.
  static Type name(std::vector<Named> known);
  /// Any name, which is meant as an item of the game's inventory.
  static Type itemName();
  /// The name of a row. The table is asked for only when it is needed, since tables can name each other.
  static Type row(const TableDefinition& (*table)());
  static Type text(std::size_t maxLength);
  static Type enumeration(std::vector<Named> values);
  static Type actor(std::string base = {});
  static Type actorClass(std::string base = {});
  static Type list(Type item, std::size_t maxLength);
  static Type structure(std::vector<Field> members);

  Type atLeast(Value least) &&;
  Type atMost(Value most) &&;
  Type orNull() &&;

  /// The type of a list's items.
  const Type& item() const;
  bool isItemName() const { return kind == Kind::name && !base.empty(); }
  /// The values of an enum, the rows of a table, or the known names.
  const std::vector<Named>& choices() const;
  /// How many floats a vector, a rotation or a colour has; 0 for the other kinds.
  std::size_t floatCount() const;

  Kind kind;
  bool optional = false;
  std::size_t size = 0;  ///< Packed, in bytes.
  std::size_t maxLength = 0;
  Value min;  ///< Null if there is no limit.
  Value max;
  std::string base;
  std::vector<Named> values;
  std::vector<Field> members;  ///< A list has one, without a name.
  std::shared_ptr<const Meaning> meaning;
  const TableDefinition& (*table)() = nullptr;
};

struct Field {
  std::string name;
  Type type;
  Value initial;  ///< Null stands for zero bytes.
  Section section = Section::state;
  std::string doc;
  std::vector<std::string> renamedFrom;
  std::string unit;
  bool required = false;  ///< A level or a spawn command must give it, and not as null.
  Audience replicate = Audience::none;
};

/// What the generator writes down for a data table.
struct TableDefinition {
  std::string name;
  std::string doc;
  std::vector<Field> fields;
  std::vector<Named> rows;
  std::vector<Value> values;  ///< For each row, a mapping of the fields that it gives.
};

}  // namespace troupe::detail
