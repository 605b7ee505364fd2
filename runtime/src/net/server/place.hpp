#pragma once

#include <string>

#include "core/rate_limit.hpp"
#include "net/input_queue.hpp"
#include "net/protocol.hpp"

namespace troupe::detail {

/// A seat that the server has given to a ticket. It outlasts the connections of its player.
class Place {
 public:
  Place(Seat ofSeat, std::string ofTicket, const InputFormat& format)
      : seat(ofSeat), ticket(std::move(ofTicket)), format_(&format), queue_(format) {}

  /// Returns false for one that it has had before. Throws an InputError for one that no client would send.
  bool add(Step step, std::string_view input);

  /// What the seat does in this step. It lasts until the next call.
  std::string_view take(Step step);

  /// Has the next step stop the seat's `move`, and release its buttons.
  void letGo() { mustLetGo_ = true; }

  Step latestInput() const { return latest_; }
  bool hasWaitingInput() const { return queue_.size() > 0; }

  /// The step up to which all its inputs have been carried out.
  Step takenUpTo() const { return taken_; }

  const Seat seat;
  const std::string ticket;
  bool hasJoined = false;
  std::uint64_t holder = 0;  ///< The number of the latest client that has come with the ticket.
  bool isLeaving = false;    ///< Once its inputs have been carried out.
  bool isPresent = false;    ///< Its player is connected, ready and not away.
  double heardAt = 0;

 private:
  /// Every client is sent what a seat does, so a seat that does too much has to wait.
  static constexpr double bytesAStep = 128;

  const InputFormat* format_;
  InputQueue queue_;
  RateLimit allowance_{bytesAStep, maxInputBytes};
  Step latest_;
  Step taken_;
  bool mustLetGo_ = false;
  std::string due_;
};

}  // namespace troupe::detail
