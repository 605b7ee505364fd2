#pragma once

#include <algorithm>
#include <functional>

#include "viewer/tab_session.hpp"

namespace troupe::detail {

/// Gives the seats of `play` to its tabs, in the order in which those came. A tab that closes keeps its seat for long
/// enough to be reloaded.
class TabSeats {
 public:
  /// What happens to a seat.
  enum class Change { joins, letsGo, leaves };
  using Tell = std::function<void(Seat, Change)>;

  explicit TabSeats(int seats) : seats_(seats) {}

  /// `now` is in seconds.
  void update(std::vector<std::shared_ptr<Tab>> arrivals, double now, const Tell& tell);

  bool anyIsOpen() const { return !std::ranges::all_of(sessions, &TabSession::hasLeft); }

  std::vector<TabSession> sessions;

 private:
  std::optional<Seat> freeSeat() const;

  int seats_;
};

}  // namespace troupe::detail
