#pragma once

#include <string>
#include <troupe/world/world.hpp>
#include <vector>

namespace troupe::detail {

/// Takes a server's steps so that no seat's input can end the match: if a step fails with an input and not without it,
/// that input is left out.
class GuardedStep {
 public:
  struct SeatInput {
    Seat seat;
    std::string_view bytes;
  };

  struct Culprit {
    Seat seat;
    std::string failure;
  };

  /// `step` may be empty.
  GuardedStep(World& world, std::function<void()> step) : world_(&world), step_(std::move(step)) {}

  /// Leaves in `inputs` those that the step had. Throws a StepError if it fails without any.
  std::vector<Culprit> take(std::vector<SeatInput>& inputs);

 private:
  void run(std::span<const SeatInput> inputs);

  World* world_;
  std::function<void()> step_;
  Snapshot before_;
};

}  // namespace troupe::detail
