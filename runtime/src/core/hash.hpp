#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string>

namespace troupe::detail {

/// 64 bits of XXH3, with the widest vectors that the processor has.
std::uint64_t hashBytes(const void* data, std::size_t size);

/// The hash of the bytes of a contiguous range, whose items must have no padding.
template <class Range>
std::uint64_t hashOf(const Range& items) {
  const auto bytes = std::as_bytes(std::span(items));
  return hashBytes(bytes.data(), bytes.size());
}

/// 2^64 over the golden ratio. Its multiples lie evenly, however many are taken.
inline constexpr std::uint64_t goldenStep = 0x9E3779B97F4A7C15;

/// The last steps of SplitMix64, which lose nothing and spread every bit.
constexpr std::uint64_t mixBits(std::uint64_t bits) {
  bits = (bits ^ bits >> 30U) * 0xBF58476D1CE4E5B9;
  bits = (bits ^ bits >> 27U) * 0x94D049BB133111EB;
  return bits ^ bits >> 31U;
}

/// A hash as a column keeps it. It is odd, and has 52 bits, so that it survives tools that read a save's numbers as
/// doubles.
constexpr std::int64_t storedDigest(std::uint64_t hash) { return static_cast<std::int64_t>(hash >> 12U | 1U); }

/// 16 lower-case hexadecimal digits.
std::string hashText(std::uint64_t hash);

}  // namespace troupe::detail
