#pragma once

#include <troupe/world/level.hpp>

#include "core/value_reader.hpp"

namespace troupe::detail {

/// Reads the keys that levels and scripts have in common from one mapping. A key that is absent gives nothing, and so
/// does a faulty one, once it is reported.
class KeyReader {
 public:
  /// Reports unknown and missing keys.
  KeyReader(const Entry& mapping, Diagnostics& diagnostics, ValueReader::Keys required, ValueReader::Keys allowed);

  const ValueReader& values() const { return read_; }
  std::optional<Entry> entry(std::string_view key) const { return memberOf(mapping_, key); }

  /// Refuses a file of a later format than `latest`, at once: its other keys may mean anything.
  static void requireFormat(const Value& root, std::int64_t latest, Diagnostics& diagnostics);

  /// Empty if it is absent.
  Mention mention(std::string_view key) const;
  /// Like `mention`, but the empty name is refused.
  Mention requiredMention(std::string_view key) const;
  std::span<const Value> list(std::string_view key) const;
  /// A mapping, or null.
  Value mapping(std::string_view key) const;

  std::optional<std::int64_t> integer(std::string_view key, std::int64_t least, std::int64_t most) const;
  std::optional<float> positive(std::string_view key) const;
  std::optional<float> amount(std::string_view key) const;
  std::optional<Vec3> vector(std::string_view key) const;
  std::optional<Vec3> place(std::string_view key) const;
  /// From `scale`: one number, or three.
  std::optional<Vec3> scale() const;
  /// From `yaw` or `rotation`.
  std::optional<Quat> rotation() const;

 private:
  template <class T, class Rule>
  std::optional<T> obeying(std::string_view key, std::optional<T> value, Rule holds, std::string_view rule) const;
  std::optional<float> number(std::string_view key) const;

  Entry mapping_;
  ValueReader read_;
};

}  // namespace troupe::detail
