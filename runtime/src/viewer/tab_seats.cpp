#include "viewer/tab_seats.hpp"

namespace troupe::detail {
namespace {

constexpr double reloadSeconds = 5;

}  // namespace

std::optional<Seat> TabSeats::freeSeat() const {
  for (Seat seat; seat.index < seats_; ++seat.index) {
    if (std::ranges::count(sessions, std::optional(seat), &TabSession::seat) == 0) return seat;
  }
  return std::nullopt;
}

void TabSeats::update(std::vector<std::shared_ptr<Tab>> arrivals, double now, const Tell& tell) {
  for (std::shared_ptr<Tab>& tab : arrivals) {
    const auto known = std::ranges::find(sessions, tab->token, &TabSession::token);
    if (tab->token.empty() || known == sessions.end()) {
      sessions.emplace_back(std::move(tab));
      continue;
    }
    if (known->seat()) tell(*known->seat(), Change::letsGo);
    known->moveTo(std::move(tab));
  }
  for (TabSession& session : sessions) {
    if (!session.hasLeft() || session.leftAt) continue;
    session.leftAt = now;
    if (session.seat()) tell(*session.seat(), Change::letsGo);
  }
  std::erase_if(sessions, [&](const TabSession& session) {
    const bool isGone =
        session.leftAt && (!session.seat() || session.token().empty() || now > *session.leftAt + reloadSeconds);
    if (isGone && session.seat()) tell(*session.seat(), Change::leaves);
    return isGone;
  });
  for (TabSession& session : sessions) {
    if (session.seat()) continue;
    session.setSeat(freeSeat());
    if (session.seat()) tell(*session.seat(), Change::joins);
  }
}

}  // namespace troupe::detail
