#include "io/key_reader.hpp"

#include "actors/limits.hpp"

namespace troupe::detail {

KeyReader::KeyReader(const Entry& mapping, Diagnostics& diagnostics, ValueReader::Keys required,
                     ValueReader::Keys allowed)
    : mapping_(mapping), read_(diagnostics) {
  read_.mapping(mapping, required, allowed);
}

void KeyReader::requireFormat(const Value& root, std::int64_t latest, Diagnostics& diagnostics) {
  const Value* format = root.find("format");
  if (format == nullptr) return;
  if (format->toInteger() > latest) {
    diagnostics.error(format->origin, "format {} is of a later release of Troupe; this one reads up to format {}",
                      diagnostics.quote(*format), latest);
    diagnostics.throwIfAny();
  }
  if (format->toInteger() < 1) ValueReader(diagnostics).refuse({*format, "format"}, std::to_string(latest));
}

Mention KeyReader::mention(std::string_view key) const {
  const auto given = entry(key);
  const auto text = given ? read_.name(*given) : std::nullopt;
  return text ? Mention(std::string(*text), given->value.origin) : Mention();
}

Mention KeyReader::requiredMention(std::string_view key) const {
  if (const auto given = entry(key); given && given->value.asText() != nullptr && given->value.asText()->empty()) {
    read_.refuse(*given, "a name");
  }
  return mention(key);
}

std::span<const Value> KeyReader::list(std::string_view key) const {
  const auto given = entry(key);
  return given ? read_.list(*given) : std::span<const Value>();
}

Value KeyReader::mapping(std::string_view key) const {
  const auto given = entry(key);
  if (given && given->value.asMap() != nullptr) return given->value;
  if (given) read_.refuse(*given, "a mapping");
  return {};
}

template <class T, class Rule>
std::optional<T> KeyReader::obeying(std::string_view key, std::optional<T> value, Rule holds,
                                    std::string_view rule) const {
  return !value || holds(*value) ? value : read_.refuse(*entry(key), rule);
}

std::optional<float> KeyReader::number(std::string_view key) const {
  const auto given = entry(key);
  return given ? read_.number(*given) : std::nullopt;
}

std::optional<std::int64_t> KeyReader::integer(std::string_view key, std::int64_t least, std::int64_t most) const {
  const auto given = entry(key);
  return given ? read_.integer(*given, least, most) : std::nullopt;
}

std::optional<float> KeyReader::positive(std::string_view key) const {
  return obeying(key, number(key), isPositive, positiveRule);
}

std::optional<float> KeyReader::amount(std::string_view key) const {
  return obeying(key, number(key), isAmount, amountRule);
}

std::optional<Vec3> KeyReader::vector(std::string_view key) const {
  const auto given = entry(key);
  return given ? read_.vec3(*given) : std::nullopt;
}

std::optional<Vec3> KeyReader::place(std::string_view key) const {
  return obeying(key, vector(key), isPlace, placeRule);
}

std::optional<Vec3> KeyReader::scale() const {
  const auto given = entry("scale");
  if (!given || !given->value.toFloat()) return obeying("scale", vector("scale"), isScale, positiveRule);
  const auto factor = positive("scale");
  return factor ? std::optional(Vec3{*factor, *factor, *factor}) : std::nullopt;
}

std::optional<Quat> KeyReader::rotation() const {
  const auto yaw = number("yaw");
  const auto given = entry("rotation");
  if (!given) return yaw ? std::optional(Quat::fromYaw(*yaw)) : std::nullopt;
  if (yaw) read_.diagnostics().error(given->value.origin, R"(give "yaw" or "rotation", not both)");
  std::array<float, 4> q{};
  if (!read_.floats(*given, q)) return std::nullopt;
  return obeying("rotation", std::optional(std::bit_cast<Quat>(q)), isRotation, rotationRule);
}

}  // namespace troupe::detail
