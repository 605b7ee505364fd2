#pragma once

#include <compare>
#include <cstddef>
#include <cstdint>

namespace troupe {

/// An actor's spawn number, from 1, never reused in a run. This is the form that fields store; 0 is no actor.
struct ActorId {
  std::uint64_t value = 0;

  explicit constexpr operator bool() const { return value != 0; }
  auto operator<=>(const ActorId&) const = default;
};

/// A place for one player, numbered from 0.
struct Seat {
  int index = 0;

  auto operator<=>(const Seat&) const = default;
};

/// No game has more seats than this.
inline constexpr std::size_t maxSeats = 64;

/// A moment of a run: the number of a step. A world that has not stepped is at step 0.
struct Step {
  std::int64_t value = 0;

  auto operator<=>(const Step&) const = default;
};

/// The moment `steps` later or earlier.
constexpr Step operator+(Step step, std::int64_t steps) { return {step.value + steps}; }
constexpr Step operator-(Step step, std::int64_t steps) { return {step.value - steps}; }

/// The number of steps from `b` to `a`.
constexpr std::int64_t operator-(Step a, Step b) { return a.value - b.value; }

/// A duration in whole steps: rounded to the nearest, halves up, and at least 1. Throws if negative or not finite.
std::int64_t secondsToSteps(float seconds, int stepRate);

}  // namespace troupe
