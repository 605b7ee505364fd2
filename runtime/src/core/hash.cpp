#include "core/hash.hpp"

#include <fmt/format.h>

#ifdef TROUPE_XXH_DISPATCH
#include <xxh_x86dispatch.h>  // Redirects XXH3_64bits.
#else
#include <xxhash.h>
#endif

#include <bit>

#include "platform/extensions.hpp"

namespace troupe::detail {

static_assert(std::endian::native == std::endian::little, "state is hashed as it lies in memory");

std::uint64_t hashBytes(const void* data, std::size_t size) {
  const std::uint64_t hash = XXH3_64bits(data, size);
#ifdef TROUPE_XXH_DISPATCH
  // xxHash 0.8.1 returns from a long input with the upper halves of the vector registers in use. Until they are
  // cleared, all scalar and SSE arithmetic waits for them, which nearly doubles the time of a physics step.
  constexpr std::size_t longestScalar = 240;
  if (size > longestScalar && TROUPE_PROCESSOR_HAS("avx")) clearUpperHalvesOfVectors();
#endif
  return hash;
}

std::string hashText(std::uint64_t hash) { return fmt::format("{:016x}", hash); }

}  // namespace troupe::detail
