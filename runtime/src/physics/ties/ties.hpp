#pragma once

#include <span>
#include <vector>

#include "physics/joints/joint_rows.hpp"
#include "physics/ties/tie_list.hpp"
#include "physics/wheels/wheel_rows.hpp"

namespace troupe::detail {

/// What holds bodies together besides contacts: joints, and wheels on their ground. Only those of active bodies cost a
/// step anything.
class Ties {
 public:
  Ties(BodyStore& bodies, float dt) : bodies_(&bodies), dt_(dt) {}

  /// Wakes the bodies whose joints or wheels have lost what they held on to.
  void beginStep();
  /// A body has become active in this step, so what is tied to it wakes.
  void reach(BodySlot body);
  /// Once no more will: makes the rows.
  void prepare();

  /// In an order that their keys decide.
  std::span<JointRows> jointRows() { return jointRows_; }
  std::span<WheelRows> wheelRows() { return wheelRows_; }

  TieList<Joint> joints;
  TieList<Wheel> wheels;
  /// Of this step, in no particular order. The solver adds those of the rows.
  std::vector<JointOutcome> jointOutcomes;
  std::vector<WheelOutcome> wheelOutcomes;

 private:
  using Pieces = std::array<const StoredPiece*, 2>;

  struct Stand {
    std::pair<NameId, ActorId> rank;
    const Wheel* wheel;
    BodySlot body;
    Footing footing;
  };

  Pieces piecesAt(const std::array<BodyKey, 2>& ends) const;
  /// Nothing if one is missing, or if they are of one body.
  std::optional<Pieces> piecesOf(const Joint& joint) const;
  void wakeFrom(BodySlot active, const StoredPiece* piece);
  void reachJoint(BodySlot body, TieSlot slot);
  void reachWheel(BodySlot body, TieSlot slot);

  BodyStore* bodies_;
  float dt_;
  std::vector<Stand> stands_;
  std::vector<JointRows> jointRows_;
  std::vector<WheelRows> wheelRows_;
};

}  // namespace troupe::detail
