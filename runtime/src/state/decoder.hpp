#pragma once

#include <functional>
#include <troupe/state/table.hpp>

#include "core/value_reader.hpp"

namespace troupe::detail {

/// What the names of actors and classes mean in one input. Both functions report a fault themselves.
class References {
 public:
  virtual ~References() = default;

  /// `base` is the class that it must be of, if not empty.
  virtual ActorId actor(std::string_view label, Origin origin, std::string_view base) = 0;
  /// The class's name of today.
  virtual std::string_view actorClass(std::string_view name, Origin origin, std::string_view base) = 0;
};

/// Whether `min` and `max` apply. They limit what authors give, but a save holds whatever hooks have stored.
enum class Limits { apply, ignore };

/// Turns values into packed bytes, by their description.
class Decoder {
 public:
  /// Without references, actors can only be null and class names are taken as they are.
  Decoder(Lexicon& lexicon, Diagnostics& diagnostics, References* references, Limits limits)
      : lexicon_(&lexicon), read_(diagnostics), references_(references), limits_(limits) {}

  /// `packed` holds a value already: the members of a struct that are not given keep theirs.
  void decode(const Entry& entry, const Type& type, std::byte* packed);
  /// The same, into one field of a table.
  void decode(const Entry& entry, Table& table, ColumnIndex column, Row row);

  /// Decodes a mapping of the fields of one section into a row. Null stands for an empty mapping.
  void decodeSection(const Entry& mapping, Section section, Table& table, Row row);
  /// Finds the same faults without a row. `owner` is whose fields they are.
  void checkSection(const Entry& mapping, Section section, std::string_view owner, std::span<const Field> fields);

 private:
  template <class Visit>
  void forEachField(const Entry& mapping, Section section, std::string_view owner, std::span<const Field> fields,
                    Visit visit);
  /// Returns whether what `work` has decoded is to be kept.
  template <class Work>
  bool decodeWhole(Work work, const Type& type);
  void decodePresent(const Entry& entry, const Type& type, std::byte* packed);
  template <class Integer>
  void decodeInteger(const Entry& entry, const Type& type, std::byte* packed);
  void decodeFloats(const Entry& entry, const Type& type, std::byte* packed);
  void decodeName(const Entry& entry, const Type& type, std::byte* packed);
  void decodeText(const Entry& entry, const Type& type, std::byte* packed);
  void decodeEnum(const Entry& entry, const Type& type, std::byte* packed);
  void decodeReference(const Entry& entry, const Type& type, std::byte* packed);
  void decodeTags(const Entry& entry, std::byte* packed);
  void decodeList(const Entry& entry, const Type& type, std::byte* packed);
  void decodeStruct(const Entry& entry, const Type& type, std::byte* packed);
  template <class T>
  void put(std::byte* packed, const std::optional<T>& value);

  Lexicon* lexicon_;
  ValueReader read_;
  References* references_;
  Limits limits_;
  bool inPart_ = false;
  std::vector<std::byte> scratch_;
};

/// What to say of a name that is no row's.
std::string unknownRow(const TableDefinition& table, std::string_view name);

/// Packs the initial value of each field, one after the other.
void packInitial(std::span<const Field> fields, std::byte* packed, Lexicon& lexicon);

/// The item that has this name or, failing that, had it; or null.
template <class Item>
const Item* findByName(std::span<const Item> items, std::string_view name) {
  for (const Item& item : items) {
    if (item.name == name) return &item;
  }
  for (const Item& item : items) {
    if (std::ranges::find(item.renamedFrom, name) != item.renamedFrom.end()) return &item;
  }
  return nullptr;
}

}  // namespace troupe::detail
