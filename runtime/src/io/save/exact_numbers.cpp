#include "io/save/exact_numbers.hpp"

#include <algorithm>
#include <charconv>

#include "core/value_reader.hpp"
#include "io/document/scalars.hpp"

namespace troupe::detail {
namespace {

constexpr std::int64_t firstInexact = std::int64_t{1} << 53U;

bool isAtRisk(const Value& value) {
  if (const Value::Real* real = value.asReal()) return real->narrow == 0 && std::signbit(real->narrow);
  const std::int64_t* integer = value.asInteger();
  return integer != nullptr && (*integer <= -firstInexact || *integer >= firstInexact);
}

/// Whether `found` is `exact` as a double, written with an exponent, in full, or in its fewest digits and then zeros.
bool isRounded(const Value& found, const Value& exact) {
  if (exact.asInteger() == nullptr) return found.toInteger() == 0;
  const auto rounded = static_cast<double>(*exact.asInteger());
  if (const Value::Real* real = found.asReal()) return real->wide == rounded;
  if (found.asInteger() == nullptr) return false;

  const std::string written = std::to_string(*found.asInteger());
  const std::string inFull = fmt::format("{:.0f}", rounded);
  std::array<char, 32> shortest{};
  std::to_chars(shortest.data(), shortest.data() + shortest.size(), rounded, std::chars_format::scientific);
  std::string padded(shortest.data(), std::ranges::find(shortest, 'e') - shortest.begin());
  std::erase(padded, '.');
  padded.resize(inFull.size(), '0');
  return written == inFull || written == padded;
}

}  // namespace

Value exactNumbersIn(const Value& value) {
  if (isAtRisk(value)) return toJson(value);
  Value::Map found;
  for (const Value::Member& member : membersIn(value)) {
    if (Value inner = exactNumbersIn(member.value); !inner.isNull()) found.push_back({member.key, std::move(inner)});
  }
  for (std::size_t index = 0; value.asList() != nullptr && index < value.asList()->size(); ++index) {
    if (Value inner = exactNumbersIn((*value.asList())[index]); !inner.isNull())
      found.push_back({std::to_string(index), std::move(inner)});
  }
  return found.empty() ? Value() : Value(std::move(found));
}

void restoreExactNumbers(Value& value, const Value& exact) {
  if (const std::string* text = exact.asText()) {
    Value number = parsePlainScalar(*text);
    number.origin = value.origin;
    if (isAtRisk(number) && isRounded(value, number)) value = number;
  }
  for (const auto& [key, inner, origin] : membersIn(exact)) {
    std::size_t index = SIZE_MAX;
    std::from_chars(key.data(), key.data() + key.size(), index);
    if (value.asList() != nullptr && index < value.asList()->size())
      restoreExactNumbers((*value.asList())[index], inner);
    if (value.find(key) != nullptr) restoreExactNumbers(value[key], inner);
  }
}

}  // namespace troupe::detail
