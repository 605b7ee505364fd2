#include "physics/solver/target.hpp"

#ifdef TROUPE_WIDE_X86

TROUPE_BEGIN_TARGET("avx512f")
#include "physics/solver/wide_batches.hpp"
TROUPE_END_TARGET

std::unique_ptr<troupe::detail::ContactBatches> troupe::detail::makeAvx512Batches() {
  return std::make_unique<lanes::WideBatches<lanes::Floats16>>();
}

#endif
