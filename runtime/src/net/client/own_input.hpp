#pragma once

#include <troupe/world/packed_input.hpp>

#include "net/input_queue.hpp"

namespace troupe::detail {

/// Turns what a host sets, presses and sends into one input for each step, which has only what has changed.
class OwnInput {
 public:
  explicit OwnInput(const World& world);

  /// Takes over what `open` holds, so that values which replace each other take no room.
  void gather();

  /// The time of one step has passed. What is pressed after this is another press, even if both have to wait.
  void tick();

  bool hasWaiting() const { return waiting_.size() > 0; }

  /// The input for this step, which is also added to `pending`. It lasts until the next call.
  std::string_view seal(Step step);

  /// Has the next input say all that is held, since the server may have let go of it.
  void restate() { mustRestate_ = true; }

  PackedInput open;
  InputQueue pending;

 private:
  /// The latest item of one input.
  struct Held {
    std::string item;
    bool isNew = false;  ///< Never of a button, whose moves are events.
  };

  void addEvent();
  void closeBatch();

  const InputFormat* format_;
  std::vector<Held> held_;
  std::string events_;  ///< The messages and the moves of buttons since the last tick, in order.
  InputQueue waiting_;  ///< Those of earlier ticks, with numbers of their own for steps.
  Step lastBatch_;
  bool mustRestate_ = false;
  std::string item_;
  std::string sealed_;
  std::string due_;
};

}  // namespace troupe::detail
