#include "physics/solver/target.hpp"

#ifdef TROUPE_WIDE_X86

TROUPE_BEGIN_TARGET("avx2")
#include "physics/solver/wide_batches.hpp"
TROUPE_END_TARGET

std::unique_ptr<troupe::detail::ContactBatches> troupe::detail::makeAvx2Batches() {
  return std::make_unique<lanes::WideBatches<lanes::Floats8>>();
}

#endif
