#pragma once

#include <cstdint>
#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>
#include <troupe/core/transform.hpp>
#include <variant>
#include <vector>

namespace troupe {

/// The bytes of a file that something was read from. What was made in code has no origin.
struct Origin {
  static constexpr std::uint32_t nowhere = UINT32_MAX;

  std::uint32_t offset = nowhere;
  std::uint32_t length = 0;
};

/// Data of the kinds that JSON and YAML hold: props in a level, a default, a whole save.
class Value {
 public:
  struct Member;
  using List = std::vector<Value>;
  /// Members keep their order.
  using Map = std::vector<Member>;

  /// A number with a fraction or an exponent. Each form is rounded from the text, as rounding twice can be off by one.
  struct Real {
    double wide = 0;
    float narrow = 0;  ///< Infinite if the number is too large for a float.
  };

  /// Null, or a value of that kind. A vector or a rotation is a list of numbers.
  Value();
  Value(std::nullptr_t);
  Value(bool value);
  Value(int value);
  Value(std::int64_t value);
  Value(float value);
  Value(double value);
  Value(Real value);
  Value(const char* text);
  Value(std::string_view text);
  Value(std::string text);
  Value(Vec3 v);
  Value(Quat q);
  Value(List items);
  Value(Map members);

  /// A list of these items.
  static Value list(std::initializer_list<Value> items);
  /// A mapping of these members: `Value::map({{"item", "coin"}, {"count", 3}})`.
  static Value map(std::initializer_list<Member> members);

  bool isNull() const { return std::holds_alternative<std::monostate>(data_); }

  /// The content if it is of that kind, and otherwise null.
  const bool* asBool() const { return std::get_if<bool>(&data_); }
  const std::int64_t* asInteger() const { return std::get_if<std::int64_t>(&data_); }
  const Real* asReal() const { return std::get_if<Real>(&data_); }
  const std::string* asText() const { return std::get_if<std::string>(&data_); }
  const List* asList() const { return std::get_if<List>(&data_); }
  List* asList() { return std::get_if<List>(&data_); }
  const Map* asMap() const { return std::get_if<Map>(&data_); }
  Map* asMap() { return std::get_if<Map>(&data_); }

  /// Any number, as a float.
  std::optional<float> toFloat() const {
    if (const Real* real = asReal()) return real->narrow;
    return asInteger() != nullptr ? std::optional(static_cast<float>(*asInteger())) : std::nullopt;
  }
  /// Any number that is exactly a whole one, such as 3 or 3.0.
  std::optional<std::int64_t> toInteger() const;

  /// The member with this key, or null if there is none or this is no mapping.
  const Value* find(std::string_view key) const;
  /// The member with this key, added if it is missing. Null becomes a mapping; any other kind throws.
  Value& operator[](std::string_view key);

  /// Compares content: numbers by value, and mappings in any order.
  bool operator==(const Value& other) const;

  Origin origin;  ///< For error messages; comparing ignores it.

 private:
  std::variant<std::monostate, bool, std::int64_t, Real, std::string, List, Map> data_;
};

/// One key of a mapping, with its value.
struct Value::Member {
  std::string key;
  Value value;
  Origin keyOrigin = {};
};

inline Value::Value() = default;
inline Value::Value(std::nullptr_t) {}
inline Value::Value(bool value) : data_(value) {}
inline Value::Value(int value) : data_(std::int64_t{value}) {}
inline Value::Value(std::int64_t value) : data_(value) {}
inline Value::Value(float value) : data_(Real{value, value}) {}
inline Value::Value(double value) : data_(Real{value, static_cast<float>(value)}) {}
inline Value::Value(Real value) : data_(value) {}
inline Value::Value(const char* text) : data_(std::string(text)) {}
inline Value::Value(std::string_view text) : data_(std::string(text)) {}
inline Value::Value(std::string text) : data_(std::move(text)) {}

/// The value as JSON on one line. Floats read back to the same bits.
std::string toJson(const Value& value);

}  // namespace troupe
