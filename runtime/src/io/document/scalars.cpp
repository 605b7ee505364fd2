#include "io/document/scalars.hpp"

#include <fast_float/fast_float.h>

#include <algorithm>
#include <bit>
#include <charconv>
#include <cmath>
#include <limits>
#include <optional>

namespace troupe::detail {
namespace {

constexpr double infinity = std::numeric_limits<double>::infinity();

template <class Number, class... Base>
std::optional<Number> parseAll(std::string_view text, Base... base) {
  Number number{};
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number, base...);
  return error == std::errc{} && end == text.data() + text.size() ? std::optional(number) : std::nullopt;
}

std::string_view withoutSign(std::string_view text) {
  return text.substr(text.starts_with('-') || text.starts_with('+') ? 1 : 0);
}

bool isOneOf(std::string_view text, std::initializer_list<std::string_view> words) {
  return std::ranges::find(words, text) != words.end();
}

bool isDigits(std::string_view text) { return text.find_first_not_of("0123456789") == std::string_view::npos; }

/// Digits with at most one point among them, then perhaps an exponent.
bool isDecimal(std::string_view text) {
  if (const std::size_t e = text.find_first_of("eE"); e != std::string_view::npos) {
    const std::string_view exponent = withoutSign(text.substr(e + 1));
    if (exponent.empty() || !isDigits(exponent)) return false;
    text = text.substr(0, e);
  }
  const std::size_t point = text.find('.');
  if (point == std::string_view::npos) return !text.empty() && isDigits(text);
  return text.size() > 1 && isDigits(text.substr(0, point)) && isDigits(text.substr(point + 1));
}

std::optional<Value> parseInBase(std::string_view digits, int base) {
  if (digits.empty() || digits.starts_with('-')) return std::nullopt;
  if (const auto whole = parseAll<std::int64_t>(digits, base)) return *whole;
  double sum = 0;
  for (std::size_t i = 0; i < digits.size(); ++i) {
    const auto digit = parseAll<int>(digits.substr(i, 1), base);
    if (!digit) return std::nullopt;
    sum = sum * base + *digit;
  }
  return sum > std::numeric_limits<float>::max() ? Value::Real{sum, std::numeric_limits<float>::infinity()}
                                                 : Value(sum);
}

/// What is out of range is zero or infinite.
Value::Real parseReal(std::string_view text) {
  Value::Real real{};
  fast_float::from_chars(text.data(), text.data() + text.size(), real.wide);
  // To round twice goes wrong only from a double that is halfway between two floats, or where those lose digits.
  constexpr std::uint64_t dropped = (std::uint64_t{1} << 29U) - 1;
  const bool isHalfway = (std::bit_cast<std::uint64_t>(real.wide) & dropped) == dropped / 2 + 1;
  if (isHalfway || std::abs(real.wide) < 1e-37 || std::abs(real.wide) > 1e38) {
    fast_float::from_chars(text.data(), text.data() + text.size(), real.narrow);
  } else {
    real.narrow = static_cast<float>(real.wide);
  }
  return real;
}

}  // namespace

Value parseDecimal(std::string_view text) {
  if (text.starts_with('+')) text.remove_prefix(1);
  const auto whole = parseAll<std::int64_t>(text);
  const bool negativeZero = whole == 0 && text.starts_with('-');
  return whole && !negativeZero ? Value(*whole) : Value(parseReal(text));
}

Value parsePlainScalar(std::string_view text) {
  if (isOneOf(text, {"", "~", "null", "Null", "NULL"})) return {};
  if (isOneOf(text, {"true", "True", "TRUE"})) return true;
  if (isOneOf(text, {"false", "False", "FALSE"})) return false;
  if (isOneOf(text, {".nan", ".NaN", ".NAN"})) return std::numeric_limits<double>::quiet_NaN();
  if (isOneOf(withoutSign(text), {".inf", ".Inf", ".INF"})) return text.starts_with('-') ? -infinity : infinity;
  if (isDecimal(withoutSign(text))) return parseDecimal(text);
  if (text.starts_with("0x")) return parseInBase(text.substr(2), 16).value_or(text);
  if (text.starts_with("0o")) return parseInBase(text.substr(2), 8).value_or(text);
  return text;
}

std::size_t quotedLength(std::string_view text) {
  const char quote = text[0];
  for (std::size_t i = 1; i < text.size(); ++i) {
    if (quote == '"' ? text[i] == '\\' : text.substr(i, 2) == "''") {
      ++i;
    } else if (text[i] == quote) {
      return i + 1;
    }
  }
  return std::string_view::npos;
}

}  // namespace troupe::detail
