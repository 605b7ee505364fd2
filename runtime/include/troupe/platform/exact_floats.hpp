#pragma once

#include <troupe/platform/compiler.hpp>

// These options change results, and let the compiler drop the checks for NaN. One file that is built with them can
// replace an inline function for the whole program.
#if defined(__FAST_MATH__) || (defined(__FINITE_MATH_ONLY__) && __FINITE_MATH_ONLY__) || \
    defined(__ASSOCIATIVE_MATH__) || defined(__RECIPROCAL_MATH__) || defined(__NO_SIGNED_ZEROS__)
#error "Troupe needs exact floats: remove -ffast-math, -Ofast and their parts from each file that includes it"
#endif
