#pragma once

#include <cstdint>
#include <troupe/platform/compiler.hpp>

#ifdef TROUPE_WIDE_X86
#include <immintrin.h>
#endif

// Vectors of 64-bit words, which have the operators of those. They are passed by reference, since by value the wide
// ones would be passed in one way by functions that are built for them, and in another by the rest.
namespace troupe::detail::lanes {

using Words2 = std::uint64_t __attribute__((vector_size(16)));

/// Adds the product of each word's two halves. g++ does not see that this is one instruction.
inline void addProductOfHalves(Words2& sum, const Words2& words) {
#ifdef TROUPE_WIDE_X86
  sum += Words2(_mm_mul_epu32(__m128i(words), __m128i(words >> 32U)));
#else
  sum += (words & 0xFFFFFFFFU) * (words >> 32U);
#endif
}

#ifdef TROUPE_WIDE_X86
using Words4 = std::uint64_t __attribute__((vector_size(32)));
using Words8 = std::uint64_t __attribute__((vector_size(64)));

TROUPE_TARGET("avx2") inline void addProductOfHalves(Words4& sum, const Words4& words) {
  sum += Words4(_mm256_mul_epu32(__m256i(words), __m256i(words >> 32U)));
}

TROUPE_TARGET("avx512f") inline void addProductOfHalves(Words8& sum, const Words8& words) {
  constexpr std::uint8_t all = 0xFF;  // Without a mask, g++ 12 warns falsely of an uninitialised value.
  sum += Words8(
      _mm512_maskz_mul_epu32(all, __m512i(words), _mm512_maskz_shuffle_epi32(0xFFFF, __m512i(words), _MM_PERM_CDAB)));
}
#endif

}  // namespace troupe::detail::lanes
