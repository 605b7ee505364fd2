#pragma once

#include <cstdint>
#include <memory>
#include <span>

#include "physics/body.hpp"

namespace troupe::detail {

class Polyhedron;

/// Where a Dynamics keeps a body. It is reused after a removal, and no result depends on it.
enum class BodySlot : std::uint32_t {};

/// Steps rigid bodies. It holds a copy of them, which its owner keeps up to date.
///
/// A step is a pure function of the bodies, their `disturbed` flags and the contacts passed to it. A body is disturbed
/// if something other than physics spawned, moved, resized or pushed it since the last step. That wakes it, what it
/// touched, and what it touches now. A step clears the flags.
class Dynamics {
 public:
  Dynamics(Vec3 gravity, float dt);
  Dynamics(Dynamics&&) noexcept;
  Dynamics& operator=(Dynamics&&) noexcept;
  ~Dynamics();

  /// No two bodies may have the same key when a step runs. A polyhedron takes the place of a fixed body's box, as in a
  /// Solid, and must exist whenever a step runs.
  BodySlot add(const Body& body, bool disturbed, const Polyhedron* polyhedron = nullptr);
  /// Replaces the body and its flag. The key must stay the same.
  void update(BodySlot slot, const Body& body, bool disturbed, const Polyhedron* polyhedron = nullptr);
  void remove(BodySlot slot);
  /// As it was given, with the motion that steps have led to.
  const Body& body(BodySlot slot) const;
  const Polyhedron* polyhedron(BodySlot slot) const;

  /// `before` is what `contacts()` gave after the previous step, and may be that very span.
  void step(std::span<const Contact> before);

  /// The pairs that touch after the step, by (first, second). Each has at least one point.
  std::span<const Contact> contacts() const;
  /// The dynamic bodies whose motion the step changed, by key.
  std::span<const BodySlot> changed() const;
  /// One for each pair of actors that began to touch in the step, by (first, second).
  std::span<const Impact> impacts() const;

 private:
  class Pipeline;

  Vec3 gravity_;
  float dt_;
  std::unique_ptr<Pipeline> pipeline_;  ///< Made for the first body.
};

}  // namespace troupe::detail
