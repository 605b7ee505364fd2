#include "io/save/checksum.hpp"

#include <fast_float/fast_float.h>

#include <array>
#include <bit>
#include <charconv>
#include <cmath>

#include "core/hash.hpp"

namespace troupe::detail {
namespace {

enum class Tag : std::uint64_t { null, boolean, integer, real, text, list, map };

std::uint64_t combine(Tag tag, std::uint64_t a, std::uint64_t b = 0) {
  return hashOf(std::array{static_cast<std::uint64_t>(tag), a, b});
}

/// A tool that reformats JSON may write 3.0 as 3, or 1e10 in full. So a float counts as the number that is written for
/// it, and a whole number as an integer.
std::uint64_t checksumOf(Value::Real real) {
  if (!std::isfinite(real.wide)) return combine(Tag::null, 0);  // As JSON has it.
  std::array<char, 32> digits{};
  double written = real.narrow;
  if (std::abs(written) >= 0x1p24) {
    fast_float::from_chars(digits.data(), std::to_chars(digits.data(), digits.data() + digits.size(), real.narrow).ptr,
                           written);
  }
  const bool negativeZero = written == 0 && std::signbit(written);
  if (std::floor(written) != written || std::abs(written) >= 0x1p63 || negativeZero) {
    return combine(Tag::real, std::bit_cast<std::uint32_t>(real.narrow));
  }
  return combine(Tag::integer, static_cast<std::uint64_t>(static_cast<std::int64_t>(written)));
}

}  // namespace

std::uint64_t Checksum::withItem(std::uint64_t sum, const Value& item) const {
  return combine(Tag::list, sum, of(item));
}

void Checksum::addItem(const Value& list, const Value& item) {
  std::uint64_t& sum = sums_[&list];
  sum = withItem(sum, item);
}

std::uint64_t Checksum::of(const Value& value) const {
  if (const auto* real = value.asReal()) return checksumOf(*real);
  if (const auto* integer = value.asInteger()) return combine(Tag::integer, static_cast<std::uint64_t>(*integer));
  if (const auto* text = value.asText()) return combine(Tag::text, hashOf(*text));
  if (const auto* flag = value.asBool()) return combine(Tag::boolean, *flag ? 1 : 0);
  std::uint64_t sum = 0;
  if (const auto* items = value.asList()) {
    if (items->empty() && sums_.contains(&value)) sum = sums_.at(&value);
    for (const Value& item : *items) sum = withItem(sum, item);
    return combine(Tag::list, sum);
  }
  if (value.isNull()) return combine(Tag::null, 0);
  for (const Value::Member& member : *value.asMap()) sum += combine(Tag::map, hashOf(member.key), of(member.value));
  return combine(Tag::map, sum);
}

}  // namespace troupe::detail
