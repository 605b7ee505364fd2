#include "core/hash.hpp"

#include <fmt/format.h>

#ifdef TROUPE_XXH_DISPATCH
#include <xxh_x86dispatch.h>  // Redirects XXH3_64bits.
#else
#include <xxhash.h>
#endif

#include <bit>

namespace troupe::detail {

static_assert(std::endian::native == std::endian::little, "state is hashed as it lies in memory");

std::uint64_t hashBytes(const void* data, std::size_t size) { return XXH3_64bits(data, size); }

std::string hashText(std::uint64_t hash) { return fmt::format("{:016x}", hash); }

}  // namespace troupe::detail
