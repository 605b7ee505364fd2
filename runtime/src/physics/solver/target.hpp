#pragma once

// Functions that are defined between these two may use the given instructions. A compiler flag would do the same to the
// inline functions of every header, and the linker could pick those copies for the whole program. So all that the wide
// code includes is included here, before them.
#include <algorithm>
#include <bit>
#include <cmath>
#include <cstring>
#include <utility>
#include <vector>

#include "physics/contacts/touch.hpp"
#include "physics/limits.hpp"
#include "physics/solver/contact_batches.hpp"

#define TROUPE_PRAGMA(text) _Pragma(#text)

#ifdef __clang__
#define TROUPE_BEGIN_TARGET(name) \
  TROUPE_PRAGMA(clang attribute push(__attribute__((target(name))), apply_to = function))
#define TROUPE_END_TARGET TROUPE_PRAGMA(clang attribute pop)
#else
#define TROUPE_BEGIN_TARGET(name) TROUPE_PRAGMA(GCC push_options) TROUPE_PRAGMA(GCC target(name))
#define TROUPE_END_TARGET TROUPE_PRAGMA(GCC pop_options)
#endif
