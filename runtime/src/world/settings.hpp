#pragma once

#include <troupe/world/actor_rows.hpp>

namespace troupe::detail {

/// A component's setting: a constant of the class, or a prop of each actor.
template <class T>
struct Setting {
  T constant{};
  std::optional<Column<T>> prop;

  T of(const Table& table, Row row) const { return prop ? table.get(*prop, row) : constant; }
};

/// A setting that is text, of any `maxLength`.
struct TextSetting {
  std::string_view constant;
  std::optional<ColumnIndex> prop;

  /// It lasts until the table is next written.
  std::string_view of(const Table& table, Row row) const;
};

/// A setting of words that each stand for bits. Its prop is an enum, or a list of one.
struct WordSetting {
  std::uint32_t constant = 0;
  std::optional<ColumnIndex> prop;
  std::vector<std::uint32_t> bitsOfValue;

  std::uint32_t of(const Table& table, Row row) const;
  /// Whether any actor's setting can have one of these bits.
  bool canBe(std::uint32_t bits) const;
};

/// The words that a setting takes. Each stands for the bit of its position.
using Words = std::span<const std::string_view>;

/// Throws if the word is not one of them.
std::size_t positionOf(Words words, std::string_view word);

/// Null if the setting is bound to a prop, or not given.
const Value* constantOf(const ComponentDefinition& component, std::string_view key);

/// Binds the settings of one component, and notes in `inputs` the props that they read.
class Binder {
 public:
  Binder(const ClassDefinition& owner, const ComponentDefinition& component, Lexicon& lexicon,
         std::vector<ColumnIndex>& inputs)
      : owner_(&owner), component_(&component), lexicon_(&lexicon), inputs_(&inputs) {}

  template <class T>
  Setting<T> setting(std::string_view key, Kind kind, T fallback = {}) const {
    if (const auto column = prop(key)) return {fallback, Column<T>(*column)};
    std::array<std::byte, Packing<T>::size> packed{};
    return {packConstant(key, kind, packed.data()) ? Packing<T>::read(packed.data(), *lexicon_) : fallback};
  }

  Setting<float> number(std::string_view key, float fallback = 0) const {
    return setting(key, Kind::float32, fallback);
  }
  Setting<bool> flag(std::string_view key, bool fallback) const { return setting(key, Kind::boolean, fallback); }
  TextSetting text(std::string_view key) const;
  WordSetting words(std::string_view key, Words known, std::uint32_t fallback) const;

  /// For settings of other types: the column of the prop that one is bound to, or else its constant, if it has one.
  std::optional<ColumnIndex> prop(std::string_view key) const;
  const Value* constant(std::string_view key) const { return constantOf(*component_, key); }

 private:
  const Field* boundField(std::string_view key) const;
  bool packConstant(std::string_view key, Kind kind, std::byte* packed) const;

  const ClassDefinition* owner_;
  const ComponentDefinition* component_;
  Lexicon* lexicon_;
  std::vector<ColumnIndex>* inputs_;
};

}  // namespace troupe::detail
