#pragma once

// Functions that are defined after TROUPE_BEGIN_TARGET may use wider instructions. A compiler flag would do the same to
// the inline functions of every header, and the linker could pick those copies for the whole program. So all that the
// wide code includes is included here, before them.
#include <algorithm>
#include <bit>
#include <cmath>
#include <cstring>
#include <utility>
#include <vector>

#include "physics/contacts/touch.hpp"
#include "physics/limits.hpp"
#include "physics/solver/contact_batches.hpp"
#include "platform/extensions.hpp"
