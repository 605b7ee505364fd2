#pragma once

#include <functional>
#include <troupe/state/table.hpp>

namespace troupe::detail {

/// Turns packed bytes into values that a Decoder turns back into the same bytes.
class Encoder {
 public:
  /// How to refer to an actor.
  using Labeller = std::function<std::string(ActorId)>;

  Encoder(const Lexicon& lexicon, Labeller labelOf) : lexicon_(&lexicon), labelOf_(std::move(labelOf)) {}
  /// It refers to an actor as `#id`.
  explicit Encoder(const Lexicon& lexicon);

  Value encode(const Type& type, const std::byte* packed) const;
  /// One field of one row.
  Value encode(const Table& table, ColumnIndex column, Row row) const;
  /// The fields of one section of a row, by name.
  Value::Map encodeSection(const Table& table, Section section, Row row) const;

 private:
  Value encodePresent(const Type& type, const std::byte* packed) const;
  Value encodeTags(TagSetId set) const;
  Value encodeFloats(std::size_t count, const std::byte* packed) const;
  Value encodeItems(const Type& item, std::size_t count, const std::byte* packed) const;
  Value encodeStruct(const Type& type, const std::byte* packed) const;

  template <class T>
  T take(const std::byte* packed) const {
    return Packing<T>::read(packed, *lexicon_);
  }

  const Lexicon* lexicon_;
  Labeller labelOf_;
  mutable std::vector<std::byte> scratch_;
};

}  // namespace troupe::detail
