#pragma once

#include "physics/joints/held_rows.hpp"
#include "physics/joints/joint.hpp"
#include "physics/joints/jointed_body.hpp"

namespace troupe::detail {

/// A joint during a step. The solver calls it in the same passes as its contacts.
class JointRows {
 public:
  /// A piece that is null is the world.
  JointRows(const Joint& joint, const BodyStore& store, std::array<const StoredPiece*, 2> pieces);

  /// Once it has the solver's bodies.
  void load(SubSteps subSteps);
  void warmStart();
  void push();
  /// Once the bodies have moved.
  void relax();
  /// An extra pass for an impact, whose impulses are no guess for later sub-steps.
  void absorb();

  /// Whether its motor has yet to get where it is going, which keeps its bodies awake however slow it is.
  bool isDriving() const;
  /// From the centre of one body's mass to its anchor.
  Vec3 armOf(std::size_t side) const { return frames_[side].arm; }
  JointOutcome outcome() const;

  BodyPair bodies;
  std::array<JointedBody*, 2> ends{};

 private:
  /// One of the joint's frames as the step began.
  struct Frame {
    Vector centre;  ///< Of the body's mass.
    Vec3 arm;       ///< From there to the anchor.
    Quat rotation;
  };

  /// A way in which the joint lets its bodies move, against its spring, its motor and its limits.
  struct Freedom : HeldRows::Yield {
    double coordinate;
    Interval limits;
    bool isDriven;  ///< Whether the spring and the motor act on it.
    bool isMain;    ///< If not, they hold it still, and at 0.
    double springForce;
  };

  struct FreedomImpulses {
    double spring = 0;
    double motor = 0;
    double stop = 0;
  };

  /// Of one sub-step.
  struct Impulses {
    HeldRows::Numbers held{};
    std::array<FreedomImpulses, 4> free;
  };

  /// Places the rows where the bodies are now.
  void aim();
  void aimTurning(Quat first, Quat second);
  void addFreedom(const ConstraintRow& row, double coordinate, Interval limits, bool isDriven, bool isMain);
  void solve(bool pushes);
  void solveFreedom(const Freedom& freedom, FreedomImpulses& impulses, bool pushes);
  /// What its impulses do to the first body, with their moment about the anchor.
  ConstraintRow wrench() const;
  ConstraintRow sumOfImpulses() const;
  void breakIfOverloaded();
  template <class AnyImpulses, class Visit>
  void forEachKept(AnyImpulses& impulses, Visit visit) const;

  const Joint* joint_;
  std::array<Frame, 2> frames_;
  double h_ = 0;
  double dt_ = 0;
  HeldRows held_;
  std::array<Freedom, 4> freedoms_{};
  std::size_t freedomCount_ = 0;
  std::array<Vector, 2> arms_{};
  double angle_;
  double distance_ = 0;
  Impulses impulses_;
  ConstraintRow borne_;  ///< The wrenches of the step so far.
  bool broke_ = false;
};

}  // namespace troupe::detail
