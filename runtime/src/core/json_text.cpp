#include "core/json_text.hpp"

#include <fmt/format.h>

#include <array>
#include <charconv>
#include <cmath>
#include <iterator>

#include "core/text.hpp"

namespace troupe {
namespace {

template <class Number>
void appendNumber(std::string& out, Number number) {
  std::array<char, 32> digits{};
  out.append(digits.data(), std::to_chars(digits.data(), digits.data() + digits.size(), number).ptr);
}

void appendReal(std::string& out, Value::Real real) {
  // A whole number may be on its way to an integer field, which needs the digits that a float drops.
  const bool needsDouble = std::floor(real.wide) == real.wide && real.wide != real.narrow;
  if (!std::isfinite(real.wide)) {
    out += "null";
  } else if (real.narrow == 0 && std::signbit(real.narrow)) {
    out += "-0.0";  // "-0" would read back as the integer 0.
  } else if (needsDouble) {
    appendNumber(out, real.wide);
  } else {
    appendNumber(out, real.narrow);
  }
}

void appendString(std::string& out, std::string_view text) {
  // A path or an exception's message may hold any bytes, and JSON may not.
  if (detail::validUtf8Length(text) < text.size()) return appendString(out, detail::asValidUtf8(text));
  out += '"';
  for (const char c : text) {
    if (c == '"' || c == '\\') {
      out += {'\\', c};
    } else if (c == '\n') {
      out += "\\n";
    } else if (static_cast<unsigned char>(c) < 0x20) {
      fmt::format_to(std::back_inserter(out), "\\u{:04x}", static_cast<int>(c));
    } else {
      out += c;
    }
  }
  out += '"';
}

void appendList(std::string& out, const Value::List& items) {
  out += '[';
  for (const Value& item : items) {
    if (&item != items.data()) out += ", ";
    detail::appendJson(out, item);
  }
  out += ']';
}

void appendMap(std::string& out, const Value::Map& members) {
  out += '{';
  for (const Value::Member& member : members) {
    if (&member != members.data()) out += ", ";
    appendString(out, member.key);
    out += ": ";
    detail::appendJson(out, member.value);
  }
  out += '}';
}

}  // namespace

void detail::appendJson(std::string& out, const Value& value) {
  if (const auto* real = value.asReal()) return appendReal(out, *real);
  if (const auto* integer = value.asInteger()) return appendNumber(out, *integer);
  if (const auto* text = value.asText()) return appendString(out, *text);
  if (const auto* items = value.asList()) return appendList(out, *items);
  if (const auto* members = value.asMap()) return appendMap(out, *members);
  out += value.isNull() ? "null" : *value.asBool() ? "true" : "false";
}

std::string toJson(const Value& value) {
  std::string text;
  detail::appendJson(text, value);
  return text;
}

}  // namespace troupe
