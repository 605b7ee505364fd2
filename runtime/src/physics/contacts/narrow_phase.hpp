#pragma once

#include "physics/collision/manifold.hpp"
#include "physics/contacts/seams.hpp"
#include "physics/contacts/touch.hpp"

namespace troupe::detail {

/// Finds where one piece touches others, or will in this step. It remembers nothing from one call to the next.
class NarrowPhase {
 public:
  /// The second piece of a pair.
  struct Neighbour {
    PieceSlot piece{};
    std::span<const Contact> before;  ///< The pair's contacts in the last step.
    bool keepsContacts = false;
  };

  explicit NarrowPhase(float dt) : dt_(dt) {}

  /// Adds touches in the order of the neighbours.
  void find(const BodyStore& bodies, PieceSlot first, std::span<Neighbour> neighbours, std::vector<Touch>& touches);

 private:
  Vec3 moveBetween(const BodyStore& bodies, const StoredPiece& first, const StoredPiece& second) const;
  void findEncounters(const BodyStore& bodies, const StoredPiece& first, std::span<const Neighbour> neighbours);
  /// Gathers the points of all encounters that have the first one's normal, and strikes those encounters off.
  Approach gatherPoints(const Convex& piece, std::span<Encounter> encounters);

  float dt_;
  std::vector<Encounter> encounters_;
  std::vector<Barrier> held_;
  std::vector<ManifoldPoint> points_;
};

}  // namespace troupe::detail
