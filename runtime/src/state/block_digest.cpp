// Every step digests all that it wrote, mostly in pieces of a few hundred bytes, where XXH3 spends more time on
// beginning and ending than on the bytes. So this folds all lanes of a block into 64 bytes, and leaves only those to
// XXH3.
//
// The fold is NH, from UMAC: each word is mixed with a key for its place, and the product of its halves is added up.
// The word itself is added too, so that a change of any one half always changes the sum.
#include "state/block_digest.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cstring>
#include <utility>

#include "core/hash.hpp"
#include "platform/words.hpp"

namespace troupe::detail {
namespace {

constexpr std::size_t stripeBytes = 64;
constexpr std::size_t keyedStripes = 64;
using Stripe = std::array<std::uint64_t, stripeBytes / sizeof(std::uint64_t)>;

/// The last is for a stripe that overlaps the one before it.
alignas(stripeBytes) constexpr auto stripeKeys = [] {
  std::array<Stripe, keyedStripes + 1> keys{};
  std::uint64_t count = 0;
  for (Stripe& key : keys) {
    for (std::uint64_t& word : key) word = mixBits(++count * goldenStep);
  }
  return keys;
}();

template <class Words>
struct Fold {
  using Sums = std::array<Words, stripeBytes / sizeof(Words)>;

  TROUPE_INLINE static void add(Sums& sums, const std::byte* stripe, const Stripe& key) {
    for (std::size_t i = 0; i < sums.size(); ++i) {
      Words words;
      Words keyWords;
      std::memcpy(&words, stripe + i * sizeof words, sizeof words);
      std::memcpy(&keyWords, &key[i * sizeof words / sizeof key[0]], sizeof words);
      words ^= keyWords;
      lanes::addProductOfHalves(words, Words(words));
      sums[i] += words;
    }
  }

  /// Each lane has at least one stripe.
  TROUPE_INLINE static Stripe of(const ColumnArrays& column, Row first, std::size_t bytes) {
    Sums total{};
    for (std::size_t lane = 0; lane < column.lanes; ++lane) {
      const std::byte* next = column.at(first, lane);
      for (std::size_t left = bytes; left > 0;) {
        const std::size_t stripes = std::min(left / stripeBytes, keyedStripes);
        Sums sums{};
        TROUPE_UNROLL(2)
        for (std::size_t i = 0; i < stripes; ++i) add(sums, next + i * stripeBytes, stripeKeys[i]);
        next += stripes * stripeBytes;
        left -= stripes * stripeBytes;
        if (left > 0 && left < stripeBytes) add(sums, next + std::exchange(left, 0) - stripeBytes, stripeKeys.back());
        // The keys now begin again, so what has been added is stirred, in a way that loses nothing.
        for (std::size_t i = 0; i < total.size(); ++i) {
          total[i] ^= total[i] >> 29U;
          total[i] += (total[i] << 21U) + sums[i] + bytes;
        }
      }
    }
    return std::bit_cast<Stripe>(total);
  }
};

TROUPE_FLATTEN Stripe foldBy2(const ColumnArrays& column, Row first, std::size_t bytes) {
  return Fold<lanes::Words2>::of(column, first, bytes);
}

#ifdef TROUPE_WIDE_X86
TROUPE_FLATTEN TROUPE_TARGET("avx2") Stripe foldBy4(const ColumnArrays& column, Row first, std::size_t bytes) {
  return Fold<lanes::Words4>::of(column, first, bytes);
}

TROUPE_FLATTEN TROUPE_TARGET("avx512f") Stripe foldBy8(const ColumnArrays& column, Row first, std::size_t bytes) {
  return Fold<lanes::Words8>::of(column, first, bytes);
}
#endif

using Folder = Stripe (*)(const ColumnArrays&, Row, std::size_t);

/// The widest that the processor has, up to so many words.
Folder folderUpTo([[maybe_unused]] int words) {
#ifdef TROUPE_WIDE_X86
  if (words >= 8 && TROUPE_PROCESSOR_HAS("avx512f")) return foldBy8;
  if (words >= 4 && TROUPE_PROCESSOR_HAS("avx2")) return foldBy4;
#endif
  return foldBy2;
}

}  // namespace

std::uint64_t digestOfRows(const ColumnArrays& column, Rows rows, int mostWords) {
  const std::size_t bytes = std::size_t{rows.end - rows.first} * column.width;
  if (bytes >= stripeBytes) return hashOf(folderUpTo(mostWords)(column, rows.first, bytes));
  if (column.lanes == 1) return hashBytes(column.at(rows.first), bytes);
  std::array<std::byte, 4 * stripeBytes> joined;
  for (std::size_t lane = 0; lane < column.lanes; ++lane)
    std::memcpy(&joined[lane * bytes], column.at(rows.first, lane), bytes);
  return hashBytes(joined.data(), column.lanes * bytes);
}

}  // namespace troupe::detail
