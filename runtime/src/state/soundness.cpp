#include "state/soundness.hpp"

#include <algorithm>
#include <cmath>

#include "core/text.hpp"
#include "state/leaves.hpp"

namespace troupe::detail {
namespace {

template <class T>
T numberAt(const std::byte* packed, std::size_t index = 0) {
  T number{};
  std::memcpy(&number, packed + index * sizeof number, sizeof number);
  return number;
}

bool areZeros(const std::byte* first, const std::byte* end) {
  return std::all_of(first, end, [](std::byte each) { return each == std::byte{}; });
}

/// It is true of a type without floats.
template <class Test>
bool holdsForFloats(const Type& type, const std::byte* packed, Test test) {
  for (std::size_t i = 0; i < (type.kind == Kind::float32 ? 1 : type.floatCount()); ++i) {
    if (!test(numberAt<float>(packed, i))) return false;
  }
  return true;
}

bool isSoundText(const Type& type, const std::byte* packed) {
  const std::size_t length = lengthAt(packed);
  const std::byte* text = packed + sizeof(PackedLength);
  return length <= type.maxLength && validUtf8Length({reinterpret_cast<const char*>(text), length}) == length &&
         areZeros(text + length, text + type.maxLength);
}

bool isSoundList(const Type& type, const std::byte* packed, const Lexicon& lexicon) {
  if (lengthAt(packed) > type.maxLength) return false;
  const auto item = [&](std::size_t index) { return packed + sizeof(PackedLength) + index * type.item().size; };
  for (std::size_t i = 0; i < lengthAt(packed); ++i) {
    if (!isSound(type.item(), item(i), lexicon)) return false;
  }
  return areZeros(item(lengthAt(packed)), item(type.maxLength));
}

}  // namespace

bool isSound(const Type& type, const std::byte* packed, const Lexicon& lexicon) {
  if (type.optional && *packed != std::byte{1}) return areZeros(packed, packed + type.size);
  if (type.optional) ++packed;
  if (type.kind == Kind::list) return isSoundList(type, packed, lexicon);
  if (type.kind != Kind::structure) return isSoundLeaf(type, packed, lexicon);
  return std::ranges::all_of(type.members, [&](const Field& member) {
    return isSound(member.type, std::exchange(packed, packed + member.type.size), lexicon);
  });
}

bool isSoundLeaf(const Type& type, const std::byte* packed, const Lexicon& lexicon) {
  switch (type.kind) {
    case Kind::boolean: return *packed <= std::byte{1};
    case Kind::enumeration: return static_cast<std::size_t>(*packed) < type.values.size();
    case Kind::name:
    case Kind::actorClass: return lexicon.knows(numberAt<NameId>(packed));
    case Kind::tagSet: return lexicon.knows(numberAt<TagSetId>(packed));
    case Kind::actor: return numberAt<std::int64_t>(packed) >= 0;
    case Kind::text: return isSoundText(type, packed);
    default: return holdsForFloats(type, packed, [](float x) { return std::isfinite(x); });
  }
}

bool isWithinLimits(const Type& type, const std::byte* packed) {
  if (type.kind == Kind::int32 || type.kind == Kind::int64) {
    const std::int64_t n = type.kind == Kind::int32 ? numberAt<std::int32_t>(packed) : numberAt<std::int64_t>(packed);
    return n >= type.min.toInteger().value_or(n) && n <= type.max.toInteger().value_or(n);
  }
  if (type.kind == Kind::color) return holdsForFloats(type, packed, [](float x) { return x >= 0 && x <= 1; });
  return holdsForFloats(type, packed, [&](float x) {
    return x >= type.min.toFloat().value_or(x) && x <= type.max.toFloat().value_or(x);
  });
}

}  // namespace troupe::detail
