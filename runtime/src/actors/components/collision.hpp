#pragma once

#include <cstdint>

namespace troupe::detail {

/// What a shape does to those that it meets.
enum class Collision : std::uint8_t { none, overlap, block };

}  // namespace troupe::detail
