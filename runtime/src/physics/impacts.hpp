#pragma once

#include <span>
#include <vector>

#include "physics/collision/contact_finder.hpp"

namespace troupe::detail {

/// Reports the pairs of actors that begin to touch, however many of their shapes do.
class Impacts {
 public:
  /// The touches are solved, and the bodies have not moved yet.
  void find(const BodyStore& bodies, std::span<const Touch> touches, std::span<const Contact> before);
  void clear() { impacts_.clear(); }

  std::span<const Impact> all() const { return impacts_; }

 private:
  std::vector<const Touch*> begun_;
  std::vector<std::uint8_t> touchedBefore_;  ///< For each of `begun_`; set on the first of each pair of actors.
  std::vector<Impact> impacts_;
};

}  // namespace troupe::detail
