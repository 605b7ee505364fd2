#pragma once

#include <troupe/core/value.hpp>

namespace troupe {

/// Reads what `toJson` has written, or any other JSON. Throws an InputError with the place of a fault.
Value fromJson(std::string text);

}  // namespace troupe
