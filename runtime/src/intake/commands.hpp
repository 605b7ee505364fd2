#pragma once

#include "features/parts/game_parts.hpp"
#include "intake/command_actions.hpp"
#include "intake/step_input.hpp"

namespace troupe::detail {

/// Queues what is to happen at the start of the next step, and carries it out.
class Commands final : public Feature {
 public:
  Commands(State& state, EventLog& events, const CommandTargets& targets);

  void submit(Command command) { queued_.push_back(std::move(command)); }
  void submit(Seat seat, std::string_view packedInput);
  /// From a hook, so it is state. The empty name asks to unload.
  void requestLevel(Name level) { requests_.add({requests_.lexicon().intern(level).id()}); }

  void requestTravel(Name level) { requests_.add({requests_.lexicon().intern(level).id(), Purpose::travel}); }

  /// The levels that hooks asked for, the commands, and then the packed inputs.
  void step(Phase phase) override;
  void restored() override {
    queued_.clear();
    queuedPacked_.clear();
  }
  const StepInput& lastInput() const { return input_; }

  LevelProvider levelProvider;

 private:
  enum class Purpose : std::int64_t { load, travel };
  struct Request {
    NameId level;
    Purpose purpose = Purpose::load;
  };

  /// Returns false, with a `commandFailed` event, if it is refused.
  bool attempt(const Command& command);
  void attempt(Seat seat, std::string_view packedInput);
  void serve(Name request, Purpose purpose);

  EventLog* events_;
  CommandTargets targets_;
  Records<Request> requests_;
  std::vector<Command> queued_;
  std::string queuedPacked_;  ///< Each is a section, after its seat as a count.
  std::string duePacked_;
  StepInput input_;
};

}  // namespace troupe::detail
