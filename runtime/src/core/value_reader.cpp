#include "core/value_reader.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>

#include "core/text.hpp"

namespace troupe::detail {
namespace {

constexpr std::array<std::string_view, 4> axes{"x", "y", "z", "w"};

bool has(ValueReader::Keys keys, std::string_view key) { return std::ranges::find(keys, key) != keys.end(); }

std::optional<Color> colorFromHex(std::string_view text) {
  std::uint32_t bits = 0;
  if ((text.size() != 7 && text.size() != 9) || text[0] != '#') return std::nullopt;
  const char* end = text.data() + text.size();
  if (std::from_chars(text.data() + 1, end, bits, 16).ptr != end) return std::nullopt;
  if (text.size() == 7) bits = bits << 8U | 0xFFU;
  const auto channel = [&](unsigned shift) { return static_cast<float>(bits >> shift & 0xFFU) / 255; };
  return Color{channel(24), channel(16), channel(8), channel(0)};
}

}  // namespace

std::string Entry::path() const {
  if (parent == nullptr) return std::string(key);
  return key.empty() ? fmt::format("{}[{}]", parent->path(), index) : fmt::format("{}.{}", parent->path(), key);
}

std::nullopt_t ValueReader::refuse(const Entry& entry, std::string_view expected) const {
  if (diagnostics_->full()) return std::nullopt;
  diagnostics_->error(entry.value.origin, "{} must be {}, not {}", entry.path(), expected,
                      diagnostics_->quote(entry.value));
  return std::nullopt;
}

std::optional<bool> ValueReader::boolean(const Entry& entry) const {
  if (const bool* value = entry.value.asBool()) return *value;
  return refuse(entry, "true or false");
}

std::optional<std::int64_t> ValueReader::integer(const Entry& entry, std::int64_t least, std::int64_t most) const {
  const auto value = entry.value.toInteger();
  if (value && *value >= least && *value <= most) return value;
  const auto number = entry.value.toFloat();
  const bool outOfRange = value || (number && std::abs(*number) >= 0x1p53F);
  return refuse(entry, outOfRange ? fmt::format("a whole number from {} to {}", least, most) : "a whole number");
}

std::optional<float> ValueReader::number(const Entry& entry) const {
  const auto value = entry.value.toFloat();
  if (!value) return refuse(entry, "a number");
  if (!std::isfinite(*value)) return refuse(entry, "a finite number that fits a 32-bit float");
  return value;
}

std::optional<std::string_view> ValueReader::text(const Entry& entry) const {
  const std::string* value = entry.value.asText();
  if (value != nullptr && validUtf8Length(*value) == value->size()) return *value;
  const bool needsQuotes = entry.value.toFloat() || entry.value.asBool() != nullptr;
  return refuse(entry, needsQuotes ? "text (put it in quotes)" : "text");
}

std::optional<std::string_view> ValueReader::name(const Entry& entry) const {
  const auto value = text(entry);
  if (value && !isValidName(*value)) return refuse(entry, "a name without control characters");
  return value;
}

std::optional<std::size_t> ValueReader::choice(const Entry& entry, std::span<const std::string_view> words) const {
  const std::string* word = entry.value.asText();
  const auto found = word != nullptr ? std::ranges::find(words, *word) : words.end();
  if (found == words.end()) return refuse(entry, alternatives(words));
  return static_cast<std::size_t>(found - words.begin());
}

std::span<const Value> ValueReader::list(const Entry& entry) const {
  if (const Value::List* items = entry.value.asList()) return *items;
  refuse(entry, "a list");
  return {};
}

bool ValueReader::mapping(const Entry& entry, Keys required, Keys allowed) const {
  const Value::Map* members = entry.value.asMap();
  if (members == nullptr) {
    refuse(entry, "a mapping");
    return false;
  }
  for (const Value::Member& member : *members) {
    if (has(required, member.key) || has(allowed, member.key) || diagnostics_->full()) continue;
    std::vector<std::string_view> known(required.begin(), required.end());
    known.insert(known.end(), allowed.begin(), allowed.end());
    diagnostics_->error(member.keyOrigin, "{} has no key {}{}", entry.path(), inQuotes(member.key),
                        suggestion(member.key, known));
  }
  for (const std::string_view key : required) {
    if (entry.value.find(key) != nullptr) continue;
    diagnostics_->error(entry.value.origin, "{} needs the key \"{}\"", entry.path(), key);
  }
  return true;
}

bool ValueReader::floats(const Entry& entry, std::span<float> out) const {
  const Value::List* items = entry.value.asList();
  const Value::Map* members = entry.value.asMap();
  const auto names = std::span(axes).first(out.size());
  const auto isGiven = [&](std::string_view axis) { return entry.value.find(axis) != nullptr; };
  const bool isList = items != nullptr && items->size() == out.size();
  const bool isMapping = members != nullptr && members->size() == out.size() && std::ranges::all_of(names, isGiven);
  if (!isList && !isMapping) {
    refuse(entry, fmt::format("{} numbers, as [{}] or with those keys", out.size(), fmt::join(names, ", ")));
    return false;
  }
  bool allRead = true;
  for (std::size_t i = 0; i < out.size(); ++i) {
    const Value& item = isList ? (*items)[i] : *entry.value.find(names[i]);
    out[i] = item.toFloat().value_or(NAN);
    if (std::isfinite(out[i])) continue;
    out[i] = number({item, names[i], &entry}).value_or(0);
    allRead = false;
  }
  return allRead;
}

std::optional<Vec3> ValueReader::vec3(const Entry& entry) const {
  std::array<float, 3> v{};
  return floats(entry, v) ? std::optional(Vec3{v[0], v[1], v[2]}) : std::nullopt;
}

std::optional<Color> ValueReader::color(const Entry& entry) const {
  if (const std::string* hex = entry.value.asText()) {
    if (const auto value = colorFromHex(*hex)) return value;
  }
  const Value::List* items = entry.value.asList();
  if (items == nullptr || items->size() < 3 || items->size() > 4) {
    return refuse(entry, R"([r, g, b], [r, g, b, a] or "#rrggbb")");
  }
  std::array<float, 4> c{0, 0, 0, 1};
  for (std::size_t i = 0; i < items->size(); ++i) c[i] = number({(*items)[i], {}, &entry, i}).value_or(0);
  return Color{c[0], c[1], c[2], c[3]};
}

}  // namespace troupe::detail
