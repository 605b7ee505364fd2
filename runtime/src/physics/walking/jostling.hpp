#pragma once

#include <troupe/core/ids.hpp>

#include "physics/walking/character_sweeper.hpp"

namespace troupe::detail {

/// Works out how a character gets out of the other characters that it is in.
class Jostling {
 public:
  /// Begins with another character, or another step.
  void begin(ActorId character, const Solid& capsule);
  /// Takes in another character nearby. Their order makes no difference, and in a heap the rest need not follow.
  void meet(const Obstacle& other);

  /// Whether it is deep in so many others, not much smaller than itself, that it had best pay them no heed, and just
  /// leave.
  bool isInHeap() const { return deep_ >= leastHeap; }
  /// Its move in this step, if it is in any other.
  std::optional<Vec3> wayOut(Step now);

 private:
  static constexpr int leastHeap = 3;

  struct Overlap {
    ActorId other;
    Vec3 apart;  ///< The shortest way from the other's axis to its own.
    float depth = 0;
  };

  ActorId character_;
  Solid capsule_;
  std::vector<Overlap> overlaps_;
  int deep_ = 0;
};

}  // namespace troupe::detail
