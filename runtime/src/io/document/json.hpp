#pragma once

#include "io/document.hpp"

namespace troupe::detail {

/// JSON, in which comments are allowed.
Value parseJson(const Source& source, const ItemTaker& taker);

}  // namespace troupe::detail
