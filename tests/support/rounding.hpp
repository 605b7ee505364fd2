#pragma once

#include <cfenv>

namespace troupe::test {

/// While it exists, this is a host with a floating-point mode of its own.
class RoundingDown {
 public:
  RoundingDown() { std::fesetround(FE_DOWNWARD); }
  RoundingDown(const RoundingDown&) = delete;
  RoundingDown& operator=(const RoundingDown&) = delete;
  ~RoundingDown() { std::fesetround(FE_TONEAREST); }
};

}  // namespace troupe::test
