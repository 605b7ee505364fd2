#pragma once

#include <memory>
#include <span>

#include "physics/body.hpp"

namespace troupe::detail {

struct ContactTables;

/// Where a Dynamics keeps a body. It is reused after a removal, and no result depends on it.
enum class BodySlot : std::uint32_t {};

/// Steps rigid bodies. It holds a copy of them, which its owner keeps up to date.
///
/// A step is a pure function of the bodies, their `disturbed` flags and the tables of contacts. A body is disturbed if
/// something other than physics spawned, moved, resized or pushed it since the last step. That wakes it, what it
/// touched, and what it touches now. A step clears the flags and the loads.
class Dynamics {
 public:
  /// `width` is one of `supportedWidths()`, or 0 for the greatest. It changes no result.
  Dynamics(ContactTables& contacts, Vec3 gravity, float dt, std::size_t width = 0);
  ~Dynamics();

  /// A body has at least one piece. No two pieces may have the same key when a step runs.
  BodySlot add(const Body& body, std::span<const Piece> pieces, bool disturbed);
  /// Replaces the body. If it was disturbed before, it stays so.
  void update(BodySlot slot, const Body& body, std::span<const Piece> pieces, bool disturbed);
  void remove(BodySlot slot);
  /// The tables of contacts have been replaced.
  void restored();

  /// Within the limits, and with the motion that steps have led to.
  const Body& body(BodySlot slot) const;

  void step();

  /// The dynamic bodies that were awake in the step, in no particular order.
  std::span<const BodySlot> changed() const;
  /// One for each pair of actors that began to touch in the step, by (first, second).
  std::span<const Impact> impacts() const;
  /// One for each character that dynamic bodies pressed on in the step, by id.
  std::span<const Shove> shoves() const;

 private:
  class Pipeline;

  std::unique_ptr<Pipeline> pipeline_;
};

}  // namespace troupe::detail
