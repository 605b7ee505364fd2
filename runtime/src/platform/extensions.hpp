#pragma once

#include <troupe/platform/compiler.hpp>

// The vector types of g++ and clang, which have the arithmetic operators, comparisons, `?:` and `[]`.
namespace troupe::detail::lanes {

using Floats4 = float __attribute__((vector_size(16)));
using Floats8 = float __attribute__((vector_size(32)));
using Floats16 = float __attribute__((vector_size(64)));
using Indices4 = unsigned __attribute__((vector_size(16)));

/// For numbers from 0 up to 2^31.
inline Indices4 truncated(Floats4 numbers) {
  return Indices4(__builtin_convertvector(numbers, decltype(numbers < numbers)));
}

/// A bit for each lane of a comparison.
inline unsigned bitsOf(decltype(Floats4{} < Floats4{}) isSo) {
#ifdef TROUPE_WIDE_X86
  return static_cast<unsigned>(__builtin_ia32_movmskps(Floats4(isSo)));
#else
  return static_cast<unsigned>((isSo[0] & 1) | (isSo[1] & 2) | (isSo[2] & 4) | (isSo[3] & 8));
#endif
}

}  // namespace troupe::detail::lanes

/// Takes two vectors, and then the numbers of the lanes that the result is to have.
#define TROUPE_SHUFFLE __builtin_shufflevector

// Functions that are defined between these two may use the given instructions.
#ifdef __clang__
#define TROUPE_BEGIN_TARGET(name) \
  TROUPE_PRAGMA(clang attribute push(__attribute__((target(name))), apply_to = function))
#define TROUPE_END_TARGET TROUPE_PRAGMA(clang attribute pop)
#else
#define TROUPE_BEGIN_TARGET(name) TROUPE_PRAGMA(GCC push_options) TROUPE_PRAGMA(GCC target(name))
#define TROUPE_END_TARGET TROUPE_PRAGMA(GCC pop_options)
#endif

// Functions that are defined between these two may add to a null pointer, as far as a sanitizer is concerned.
#ifdef __clang__
#define TROUPE_BEGIN_NULL_OFFSETS \
  TROUPE_PRAGMA(clang attribute push(__attribute__((no_sanitize("pointer-overflow"))), apply_to = function))
#define TROUPE_END_NULL_OFFSETS TROUPE_PRAGMA(clang attribute pop)
#else
#define TROUPE_BEGIN_NULL_OFFSETS
#define TROUPE_END_NULL_OFFSETS
#endif

namespace troupe::detail {

#ifdef TROUPE_WIDE_X86
TROUPE_TARGET("avx") inline void clearUpperHalvesOfVectors() { __builtin_ia32_vzeroupper(); }
#endif

/// Leaves the core to its other thread for a moment.
inline void relaxWhileSpinning() {
#ifdef TROUPE_WIDE_X86
  __builtin_ia32_pause();
#endif
}

}  // namespace troupe::detail
