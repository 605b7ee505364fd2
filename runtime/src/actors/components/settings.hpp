#pragma once

#include <algorithm>
#include <map>
#include <troupe/world/actor_rows.hpp>

namespace troupe::detail {

/// A component's setting: a constant of the class, or a field of each actor. Here, a `prop` may also be a state field.
template <class T>
struct Setting {
  T constant{};
  std::optional<Column<T>> prop;

  T of(const Table& table, Row row) const { return prop ? table.get(*prop, row) : constant; }
};

/// A setting without a default. Its prop may be `optional`.
template <class T>
struct OptionalSetting {
  std::optional<T> constant;
  std::optional<ColumnIndex> prop;

  std::optional<T> of(const Table& table, Row row) const {
    if (!prop) return constant;
    return table.field(*prop).type.optional ? table.get(Column<std::optional<T>>(*prop), row)
                                            : table.get(Column<T>(*prop), row);
  }
};

/// A setting that is text, of any `maxLength`.
struct TextSetting {
  std::string_view constant;
  std::optional<ColumnIndex> prop;

  /// It lasts until the table is next written.
  std::string_view of(const Table& table, Row row) const;
};

/// A setting that is one of some words. Its prop is an enum.
template <class Choice>
struct ChoiceSetting {
  Choice constant{};
  std::optional<ColumnIndex> prop;
  std::vector<Choice> byValue;  ///< Of that enum.

  Choice of(const Table& table, Row row) const {
    return prop ? byValue.at(static_cast<std::size_t>(*table.column(*prop).at(row))) : constant;
  }
  /// Whether any actor's setting can be this.
  bool canBe(Choice choice) const { return prop ? std::ranges::count(byValue, choice) > 0 : constant == choice; }
};

/// A setting of collision layers, as their bits. Its prop is an enum, or a list of one.
struct LayerSetting {
  std::uint32_t constant = 0;
  std::optional<ColumnIndex> prop;
  std::vector<std::uint32_t> byValue;  ///< Of that enum.

  std::uint32_t of(const Table& table, Row row) const;
};

/// A setting that is a list of points.
struct PointsSetting {
  std::vector<Vec3> constant;
  std::optional<ColumnIndex> prop;

  std::size_t size(const Table& table, Row row) const;
  Vec3 at(std::size_t index, const Table& table, Row row) const;
};

/// Null if the setting is bound to a prop, or not given.
const Value* constantOf(const ComponentDefinition& component, std::string_view key);

/// Binds the settings of one component. Its callers are generated from the components' descriptions, so no key is
/// spelt out by hand.
class Binder {
 public:
  Binder(const ClassDefinition& owner, const ComponentDefinition& component, std::span<const std::string> layers,
         Lexicon& lexicon)
      : owner_(&owner), component_(&component), layers_(layers), lexicon_(&lexicon) {}

  template <class T>
  Setting<T> setting(std::string_view key, Kind kind, T fallback) const {
    if (const auto column = prop(key)) return {fallback, Column<T>(*column)};
    std::array<std::byte, Packing<T>::size> packed{};
    return {packConstant(key, kind, packed.data()) ? Packing<T>::read(packed.data(), *lexicon_) : fallback};
  }

  template <class T>
  OptionalSetting<T> optional(std::string_view key, Kind kind) const {
    if (constantOf(*component_, key) == nullptr) return {std::nullopt, prop(key)};
    return {setting<T>(key, kind, {}).constant};
  }

  template <class Choice>
  ChoiceSetting<Choice> choice(std::string_view key, Choice fallback,
                               const std::map<std::string_view, Choice>& known) const {
    const Value* given = constantOf(*component_, key);
    ChoiceSetting<Choice> result{given != nullptr ? known.at(*given->asText()) : fallback, prop(key)};
    for (const Named& value : valuesOfProp(key)) result.byValue.push_back(known.at(value.name));
    return result;
  }

  TextSetting text(std::string_view key) const;
  /// If it is not given, it is all of them.
  LayerSetting layers(std::string_view key) const;
  PointsSetting points(std::string_view key) const;

  /// The props that any of the component's settings reads.
  std::vector<ColumnIndex> props() const;
  const ComponentDefinition& component() const { return *component_; }

 private:
  std::optional<ColumnIndex> prop(std::string_view key) const;
  const Field* boundField(std::string_view key) const;
  std::span<const Named> valuesOfProp(std::string_view key) const;
  bool packConstant(std::string_view key, Kind kind, std::byte* packed) const;

  const ClassDefinition* owner_;
  const ComponentDefinition* component_;
  std::span<const std::string> layers_;
  Lexicon* lexicon_;
};

/// Adds the props that some settings read to a list of columns.
template <class... Settings>
void addPropsOf(std::vector<ColumnIndex>& columns, const Settings&... settings) {
  const auto add = [&]<class Any>(const Any& setting) {
    if constexpr (requires { setting.has_value(); }) {
      if (setting && setting->prop) columns.push_back(*setting->prop);
    } else if (setting.prop) {
      columns.push_back(*setting.prop);
    }
  };
  (add(settings), ...);
}

}  // namespace troupe::detail
