#pragma once

// All that the public headers ask of a particular compiler. Each is only a hint for speed, so another compiler gets the
// same results without them.

#ifdef __GNUC__
#define TROUPE_PRAGMA(text) _Pragma(#text)
#define TROUPE_FLATTEN [[gnu::flatten]]  ///< Inlines all that the function calls.
#define TROUPE_INLINE [[gnu::always_inline]] inline
#define TROUPE_NOINLINE [[gnu::noinline]]
#define TROUPE_COLD [[gnu::cold]]
#define TROUPE_PURE [[gnu::pure]]
#define TROUPE_UNROLL(times) TROUPE_PRAGMA(GCC unroll times)
#else
#define TROUPE_FLATTEN
#define TROUPE_INLINE inline
#define TROUPE_NOINLINE
#define TROUPE_COLD
#define TROUPE_PURE
#define TROUPE_UNROLL(times)
#endif

// TROUPE_INDEPENDENT_TURNS says that no turn of the next loop reads what another writes. clang warns of each such loop
// that it cannot vectorise, except between the other two.
#ifdef __clang__
#define TROUPE_INDEPENDENT_TURNS TROUPE_PRAGMA(clang loop vectorize(assume_safety))
#define TROUPE_BEGIN_QUIET_LOOPS \
  TROUPE_PRAGMA(clang diagnostic push) TROUPE_PRAGMA(clang diagnostic ignored "-Wpass-failed")
#define TROUPE_END_QUIET_LOOPS TROUPE_PRAGMA(clang diagnostic pop)
#else
#ifdef __GNUC__
#define TROUPE_INDEPENDENT_TURNS TROUPE_PRAGMA(GCC ivdep)
#else
#define TROUPE_INDEPENDENT_TURNS
#endif
#define TROUPE_BEGIN_QUIET_LOOPS
#define TROUPE_END_QUIET_LOOPS
#endif

// Defined if a function can be built for wider instructions than the rest, and chosen at run time.
#if defined(__GNUC__) && defined(__x86_64__)
#define TROUPE_WIDE_X86
#define TROUPE_TARGET(name) [[gnu::target(name)]]
#define TROUPE_PROCESSOR_HAS(name) __builtin_cpu_supports(name)
#endif

namespace troupe::detail {

/// Lets the compiler count on it.
inline void assume([[maybe_unused]] bool isSo) {
#ifdef __GNUC__
  if (!isSo) __builtin_unreachable();
#endif
}

/// Begins to bring it into the cache.
inline void prefetch([[maybe_unused]] const void* address) {
#ifdef __GNUC__
  __builtin_prefetch(address);
#endif
}

}  // namespace troupe::detail
