#pragma once

#include <array>
#include <cstdint>
#include <iterator>
#include <troupe/core/vector.hpp>
#include <utility>

namespace troupe {

/// Random numbers from xoshiro128**, the same on every machine. It cannot be copied, since a copy would repeat them.
///
/// Draw each number in a statement of its own or in a braced list: compilers evaluate arguments in different orders.
class Rng {
 public:
  /// Spreads the seed over the state with SplitMix64.
  explicit Rng(std::uint64_t seed);
  /// Starts from this very state, which must not be all zero.
  explicit Rng(const std::array<std::uint32_t, 4>& state) : state_(state) {}
  Rng(Rng&&) = default;
  Rng& operator=(Rng&&) = default;

  /// 32 random bits.
  std::uint32_t next();
  /// From 0 up to, but not including, 1.
  float uniform();
  /// From `low` to `high`.
  float uniform(float low, float high);
  /// A point in the box from `low` to `high`.
  Vec3 inBox(Vec3 low, Vec3 high);
  /// A whole number from `low` to `high`, both included, without bias. Throws if `low` is the greater.
  std::int32_t integer(std::int32_t low, std::int32_t high);
  /// True with this probability.
  bool chance(float probability) { return uniform() < probability; }

  /// Puts the items of a random-access range in a random order.
  template <class Range>
  void shuffle(Range& items) {
    for (auto last = static_cast<std::int32_t>(std::size(items)) - 1; last > 0; --last) {
      const std::int32_t other = integer(0, last);
      std::iter_swap(std::begin(items) + last, std::begin(items) + other);
    }
  }

 private:
  std::array<std::uint32_t, 4> state_{};
};

}  // namespace troupe
