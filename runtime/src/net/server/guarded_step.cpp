#include "net/server/guarded_step.hpp"

#include "world/state_view.hpp"

namespace troupe::detail {

void GuardedStep::run(std::span<const SeatInput> inputs) {
  for (const auto& [seat, bytes] : inputs) world_->submit(seat, bytes);
  step_ ? step_() : world_->step();
}

std::vector<GuardedStep::Culprit> GuardedStep::take(std::vector<SeatInput>& inputs) {
  if (!inputs.empty()) world_->snapshot(before_);
  try {
    run(inputs);
    return {};
  } catch (const StepError&) {
    if (inputs.empty()) throw;
  }

  const std::vector<Command> commands = Internals::lastInput(*world_).commands;
  const auto runAgain = [&] {
    world_->restore(before_);
    for (const Command& command : commands) world_->submit(command);
    run(inputs);
  };
  std::vector<Culprit> culprits;
  const std::vector<SeatInput> suspects = std::exchange(inputs, {});
  world_->rollBack(before_, [&] {
    runAgain();
    for (const SeatInput& suspect : suspects) {
      inputs.push_back(suspect);
      try {
        runAgain();
      } catch (const StepError& failure) {
        culprits.push_back({suspect.seat, failure.what()});
        inputs.pop_back();
      }
    }
    runAgain();
  });
  return culprits;
}

}  // namespace troupe::detail
