#pragma once

#include <memory>
#include <span>

#include <optional>
#include <troupe/core/workers.hpp>
#include <vector>
#include "physics/body.hpp"
#include "physics/joints/joint.hpp"
#include "physics/wheels/wheel.hpp"

namespace troupe::detail {

struct ContactTables;

/// Where a Dynamics keeps a body. It is reused after a removal, and no result depends on it.
enum class BodySlot : std::uint32_t {};
/// The same for a joint or a wheel.
enum class TieSlot : std::uint32_t {};

/// Steps rigid bodies. It holds a copy of them, which its owner keeps up to date.
///
/// A step is a pure function of the bodies, their `disturbed` flags, the joints, the wheels and the tables of contacts.
/// A body is disturbed if something other than physics spawned, moved, resized or pushed it since the last step. That
/// wakes it, what it touched, and what it touches now. A step clears the flags and the loads.
class Dynamics {
 public:
  /// `width` is one of `supportedWidths()`, or 0 for the greatest. Neither it nor the workers change any result.
  Dynamics(ContactTables& contacts, Vec3 gravity, float dt, Workers workers = {}, std::size_t width = 0);
  ~Dynamics();

  /// A body has at least one piece. No two pieces may have the same key when a step runs.
  BodySlot add(const Body& body, std::span<const Piece> pieces, bool disturbed);
  /// Replaces the body. If it was disturbed before, it stays so.
  void update(BodySlot slot, const Body& body, std::span<const Piece> pieces, bool disturbed);
  void remove(BodySlot slot);

  /// For a `Joint` or a `Wheel`. None of these wakes a body, and no step changes the copy: its owner stores the
  /// outcome.
  template <class Tie>
  void put(std::optional<TieSlot>& slot, const Tie& tie);
  template <class Tie>
  void remove(TieSlot slot);
  bool hasHadJoints() const;
  /// Adds the keys of the joints that have an end at an actor, in no particular order.
  void findJointsAt(ActorId actor, std::vector<BodyKey>& keys) const;
  /// The tables of contacts have been replaced.
  void restored();

  /// Within the limits, and with the motion that steps have led to.
  const Body& body(BodySlot slot) const;

  /// Of a piece in the world, if there is such a piece.
  std::optional<Pose> poseOf(BodyKey piece) const;

  void step();

  /// The dynamic bodies that were awake in the step, in no particular order.
  std::span<const BodySlot> changed() const;
  /// One for each pair of actors that began to touch in the step, by (first, second).
  std::span<const Impact> impacts() const;
  /// One for each character that dynamic bodies pressed on in the step, by id.
  std::span<const Shove> shoves() const;
  /// For those of the bodies that were awake in the step, in no particular order.
  std::span<const JointOutcome> jointOutcomes() const;
  std::span<const WheelOutcome> wheelOutcomes() const;

 private:
  class Pipeline;

  std::unique_ptr<Pipeline> pipeline_;
};

}  // namespace troupe::detail
