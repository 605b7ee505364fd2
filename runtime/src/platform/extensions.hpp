#pragma once

#include <troupe/platform/compiler.hpp>

// The vector types of g++ and clang, which have the arithmetic operators, comparisons, `?:` and `[]`.
namespace troupe::detail::lanes {

using Floats4 = float __attribute__((vector_size(16)));
using Floats8 = float __attribute__((vector_size(32)));
using Floats16 = float __attribute__((vector_size(64)));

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
