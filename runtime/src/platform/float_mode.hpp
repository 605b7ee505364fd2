#pragma once

#ifdef _WIN32
#include <xmmintrin.h>
#else
#include <cfenv>
#endif

namespace troupe::detail {

/// While it exists, floats round to the nearest, keep denormals and do not trap, whatever the host has chosen.
class StandardFloatMode {
 public:
  StandardFloatMode(const StandardFloatMode&) = delete;
  StandardFloatMode& operator=(const StandardFloatMode&) = delete;

#if defined(__wasm__)
  StandardFloatMode() {}  // There is no other mode.
#elif defined(_WIN32)
  StandardFloatMode() { _mm_setcsr(_MM_MASK_MASK); }
  ~StandardFloatMode() { _mm_setcsr(host_); }

 private:
  unsigned host_ = _mm_getcsr();
#else
  StandardFloatMode() {
    fegetmode(&host_);
    fesetmode(FE_DFL_MODE);
  }
  ~StandardFloatMode() { fesetmode(&host_); }

 private:
  femode_t host_{};
#endif
};

}  // namespace troupe::detail
