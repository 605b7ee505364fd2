#pragma once

#include "physics/contacts/touch.hpp"

namespace troupe::detail {

/// Reports the pairs of actors that begin to touch, however many of their shapes do.
class Impacts {
 public:
  /// The touches are solved, and the bodies have not moved yet. It notes in each whether its pieces have met.
  /// `before` are the contacts that the touches came from.
  void find(const BodyStore& bodies, std::span<Touch> touches, std::initializer_list<std::span<const Contact>> before);
  void clear() { impacts_.clear(); }
  std::span<const Impact> all() const { return impacts_; }

 private:
  void findBegun(const BodyStore& bodies, std::span<Touch> touches);
  void noteTouchedBefore(std::span<const Contact> contacts);

  std::vector<const Touch*> begun_;          ///< By their actors, and the strongest first.
  std::vector<std::uint8_t> touchedBefore_;  ///< For each of `begun_`; set on the first of each pair of actors.
  std::vector<Impact> impacts_;
};

}  // namespace troupe::detail
