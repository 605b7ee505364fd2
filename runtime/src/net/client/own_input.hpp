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

  const InputFormat* format_;
  std::vector<Held> held_;
  std::string events_;  ///< Moves of buttons and messages, in order.
  bool mustRestate_ = false;
  std::string item_;
  std::string sealed_;
};

}  // namespace troupe::detail
