#pragma once

#include <initializer_list>
#include <optional>
#include <span>

#include "core/diagnostics.hpp"

namespace troupe::detail {

/// A value, with what to call it in a message: `position`, `gift.amount`, `path[2]`. It borrows its parent.
struct Entry {
  const Value& value;
  std::string_view key;
  const Entry* parent = nullptr;
  std::size_t index = 0;  ///< In the parent's list, if there is no key.

  std::string path() const;
};

/// Reads plain types from values. Each function reports a fault to the diagnostics, and then returns nothing.
class ValueReader {
 public:
  /// Some keys, from a list in braces or from a vector, which must outlive it.
  struct Keys : std::span<const std::string_view> {
    Keys() = default;
    Keys(std::initializer_list<std::string_view> keys) : span(keys) {}
    Keys(const std::vector<std::string_view>& keys) : span(keys) {}
  };

  explicit ValueReader(Diagnostics& diagnostics) : diagnostics_(&diagnostics) {}

  Diagnostics& diagnostics() const { return *diagnostics_; }

  /// Reports `<path> must be <expected>, not <the value as written>`.
  std::nullopt_t refuse(const Entry& entry, std::string_view expected) const;

  std::optional<bool> boolean(const Entry& entry) const;
  std::optional<std::int64_t> integer(const Entry& entry, std::int64_t least, std::int64_t most) const;
  /// A finite float.
  std::optional<float> number(const Entry& entry) const;
  std::optional<std::string_view> text(const Entry& entry) const;
  std::optional<std::string_view> name(const Entry& entry) const;
  /// Which of these words it is.
  std::optional<std::size_t> choice(const Entry& entry, std::span<const std::string_view> words) const;
  /// The items of a list, or none.
  std::span<const Value> list(const Entry& entry) const;
  /// Whether it is a mapping. Any key that is neither required nor allowed is reported, as is a missing one.
  bool mapping(const Entry& entry, Keys required, Keys allowed) const;

  /// Fills `out` from a list of as many numbers, or from a mapping with as many of x, y, z and w.
  bool floats(const Entry& entry, std::span<float> out) const;
  std::optional<Vec3> vec3(const Entry& entry) const;
  std::optional<Color> color(const Entry& entry) const;

 private:
  Diagnostics* diagnostics_;
};

/// The members of a mapping. Any other value has none.
inline std::span<const Value::Member> membersIn(const Value& value) {
  return value.asMap() != nullptr ? std::span(*value.asMap()) : std::span<const Value::Member>();
}

/// The member of a mapping with this key, if there is one.
inline std::optional<Entry> memberOf(const Entry& mapping, std::string_view key) {
  const Value* value = mapping.value.find(key);
  return value != nullptr ? std::optional(Entry{*value, key}) : std::nullopt;
}

}  // namespace troupe::detail
