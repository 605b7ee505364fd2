#pragma once

#include "physics/solver/solver.hpp"

namespace troupe::detail {

/// Contacts stop a body that goes the way that it was expected to. One that is struck, or crushed, within a step can
/// still get past them, so the middle of each of its pieces is swept through what is in its way.
class Backstop {
 public:
  explicit Backstop(const BodyStore& bodies) : bodies_(&bodies) {}

  /// Cuts the solver's moves short where they would pass through something. A body keeps its velocity for the next
  /// step's contact to resolve, unless it is pinned.
  void check(const Solver& solver, std::span<const Touch> touches);

  /// Where an awake body ends the step.
  Pose endOf(BodySlot slot) const { return ways_[indexOf(slot)].end; }

  /// What is left of the solver's velocity.
  Vec3 velocityOf(BodySlot slot) const { return ways_[indexOf(slot)].velocity; }

 private:
  struct Way {
    Vec3 move;  ///< Of the centre of mass.
    Vec3 turn;
    Vec3 velocity;
    Pose end;
    float depth = 0;       ///< To which it has sunk into an obstacle.
    bool isDue = false;    ///< To be swept.
    bool isUpset = false;  ///< Whether a body that it touches was stopped.
  };

  struct Stop {
    BodySlot body;
    float fraction = 1;
    BodyKey obstacle;
    Vec3 excess;  ///< The part of its move that goes into that obstacle.
  };

  Way& wayOf(BodySlot slot) { return ways_[indexOf(slot)]; }
  void setWay(BodySlot slot, Vec3 move, Vec3 turn);
  void findStops();
  void sweep(const StoredPiece& piece, Stop& stop);

  const BodyStore* bodies_;
  std::vector<Way> ways_;  ///< By slot.
  std::vector<Stop> stops_;
};

}  // namespace troupe::detail
