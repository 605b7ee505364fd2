#pragma once

#include <cfenv>

namespace troupe::detail {

/// While it exists, floats round to the nearest, keep denormals and do not trap, whatever the host has chosen.
class StandardFloatMode {
 public:
  StandardFloatMode() {
    fegetmode(&host_);
    fesetmode(FE_DFL_MODE);
  }
  StandardFloatMode(const StandardFloatMode&) = delete;
  StandardFloatMode& operator=(const StandardFloatMode&) = delete;
  ~StandardFloatMode() { fesetmode(&host_); }

 private:
  femode_t host_{};
};

}  // namespace troupe::detail
