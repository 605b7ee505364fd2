#include <gtest/gtest.h>

#include <set>
#include <troupe/core/random.hpp>

#include "state/block_digest.hpp"

namespace troupe::detail {
namespace {

/// Three lanes of bytes, and the digests of every version of them that was noted.
struct DigestedLanes {
  explicit DigestedLanes(Row size) : rows(size), bytes(std::size_t{3} * size) {}

  std::uint64_t digest(int words = 8) {
    return digestOfRows({.data = bytes.data(), .laneStride = rows, .width = 1, .lanes = 3}, {0, rows}, words);
  }
  bool isNew() { return seen.insert(digest()).second; }

  Row rows;
  std::vector<std::byte> bytes;
  std::set<std::uint64_t> seen;
};

/// Around a stripe, and around the end of the keys.
constexpr std::array<Row, 10> digestedSizes{1, 63, 64, 65, 128, 500, 4096, 4097, 4160, 8200};

TEST(Digest, EveryWidthOfVectorGivesTheSame) {
  Rng rng(1);
  for (const Row size : digestedSizes) {
    DigestedLanes lanes(size);
    for (std::byte& each : lanes.bytes) each = static_cast<std::byte>(rng.next());
    EXPECT_EQ(lanes.digest(2), lanes.digest(4)) << size;
    EXPECT_EQ(lanes.digest(2), lanes.digest(8)) << size;
  }
}

TEST(Digest, ABitCountsDifferentlyInEveryPlace) {
  for (const Row size : digestedSizes) {
    DigestedLanes lanes(size);
    ASSERT_TRUE(lanes.isNew());
    for (std::byte& each : lanes.bytes) {
      for (const std::byte bit : {std::byte{0x01}, std::byte{0x80}}) {
        each = bit;
        ASSERT_TRUE(lanes.isNew()) << size << ", " << &each - lanes.bytes.data();
      }
      each = {};
    }
  }
}

TEST(Digest, TwoSignsDoNotCancel) {
  DigestedLanes lanes(500);
  for (std::size_t first = 3; first < lanes.bytes.size(); first += 4) {
    for (std::size_t second = first + 4; second < lanes.bytes.size(); second += 4) {
      lanes.bytes[first] = lanes.bytes[second] = std::byte{0x80};
      ASSERT_TRUE(lanes.isNew()) << first << ", " << second;
      lanes.bytes[first] = lanes.bytes[second] = {};
    }
  }
}

TEST(Digest, ZerosOfEveryLengthDiffer) {
  std::set<std::uint64_t> seen;
  for (Row size = 1; size < 5000; ++size) ASSERT_TRUE(seen.insert(DigestedLanes(size).digest()).second) << size;
}

}  // namespace
}  // namespace troupe::detail
