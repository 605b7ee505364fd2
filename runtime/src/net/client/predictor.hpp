#pragma once

#include <deque>

#include "net/client/divergence.hpp"
#include "net/client/playback.hpp"
#include "net/step_commands.hpp"

namespace troupe::detail {

/// Runs the world ahead of the server's word. It guesses that a step is given nothing but the seat's own input, and
/// rolls back when the server says otherwise. A step that was guessed right is never taken twice.
class Predictor final : public Playback {
 public:
  explicit Predictor(const ClientParts& client) : client_(client) {}

  void takeState(Step step, Step taken, std::string_view bytes) override;
  void takeStep(Step taken, std::string_view bytes) override;
  Step known() const override { return confirmed_ + std::ssize(told_); }
  std::int64_t reach() const override;
  void advanceTo(Step step) override;
  bool finish() override;
  std::optional<Step> needsState() const override;

 private:
  struct Told {
    std::string commands;
    ShortHash hash;
    Step taken;
  };

  struct Guess {
    std::string commands;
    std::uint64_t hash = 0;
    Snapshot after;
    Step taken;  ///< The step of the seat's latest input that this or an earlier guess has used.
  };

  void acceptRightGuesses();
  void rollBackAndRerun(Step upTo, const std::function<void()>& first = {});
  bool takeNext(bool isRerun);
  bool takeTold(bool isRerun);
  bool takeGuessed(bool isRerun);
  std::optional<std::string> run(std::string_view commands, bool isRerun);
  void confirm(std::uint64_t hash);
  void diverge();

  /// A confirmed step has failed here, so only the state can help.
  bool isStuck() const { return divergence_ && !divergence_->failure.empty(); }

  void announce(std::uint64_t hash);
  void dropGuess();

  ClientParts client_;
  bool hasState_ = false;
  Step confirmed_;
  Snapshot atConfirmed_;
  Step announced_;
  // Both begin with the step after `confirmed_`. The world is at the last guess.
  std::deque<Told> told_;
  std::deque<Guess> guesses_;
  std::vector<Guess> spare_;
  std::string input_;

  bool cannotGuess_ = false;  ///< The next guess fails, as one does that needs a level.
  std::optional<Divergence> divergence_;
  double stepSeconds_ = 0;  ///< What a step and its snapshot cost, on average.
};

}  // namespace troupe::detail
