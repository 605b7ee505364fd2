#pragma once

#include <cstdint>

namespace troupe::detail {

/// The hash of a tiny scene after half a second. Builds that compute differently nearly always differ in it.
std::uint64_t physicsFingerprint();

}  // namespace troupe::detail
