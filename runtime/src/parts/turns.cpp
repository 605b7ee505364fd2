#include <troupe/parts/turns.hpp>

#include "parts/declarations.hpp"

namespace troupe {
namespace {

using namespace detail;

constexpr std::size_t maxTimeoutsForEachSeat = 1000;

/// What follows the callback that is running. If that begins another turn, or stops, it finds nothing left to do.
enum class TurnDue : std::uint8_t { nothing, turn, phase, pass };

/// The state of a Turns part.
struct TurnState {
  explicit TurnState(const PartSite& at) : site(&at), root(at) {}

  bool running() const { return !order.empty(); }

  void begin(std::int32_t nextSeat, bool newRound) const {
    if (newRound)
      round.set(static_cast<std::int32_t>(std::min<std::int64_t>(std::int64_t{round.get()} + 1, INT32_MAX)));
    seat.set(nextSeat);
    phase.set(settings().phases.empty() ? std::nullopt : std::optional<std::uint8_t>(0));
    remaining.set(settings().turnSeconds == 0 ? 0 : stepsOf(*site, settings().turnSeconds));

    due.set(TurnDue::turn);
    if (newRound) settings().onRound(*site, round.get());
    if (due.get() != TurnDue::turn) return;
    due.set(TurnDue::phase);
    trace("turn.begin");
    settings().onTurn(*site, Seat{nextSeat});
    if (due.get() != TurnDue::phase) return;
    due.set(TurnDue::nothing);
    if (phase.get() == 0) reportPhase();
  }

  void trace(Name kind, Name phaseName = {}) const {
    if (site->host->traceTurn) site->host->traceTurn(*site, kind, Seat{*seat.get()}, phaseName);
  }

  void reportPhase() const {
    const Name name = settings().phases[*phase.get()].name();
    trace("turn.phase", name);
    settings().onPhase(*site, Seat{*seat.get()}, name);
  }

  void pass() const {
    const std::size_t next = (indexOf(*seat.get()) + 1) % order.size();
    begin(order[next], next == 0);
  }

  /// Returns how many of the steps are left after the next timeout; 0 if there is none.
  std::int64_t consume(std::int64_t steps) const {
    const std::int64_t clock = remaining.get();
    if (clock == 0) return 0;
    remaining.set(std::max<std::int64_t>(clock - steps, 0));
    if (steps < clock) return 0;
    due.set(TurnDue::pass);
    trace("turn.timeout");
    settings().onTimeout(*site, Seat{*seat.get()});
    if (due.get() == TurnDue::pass) pass();
    return steps - clock;
  }

  std::size_t indexOf(std::int32_t wanted) const {
    return order.find([&](std::int32_t other) { return other == wanted; });
  }

  const Turns::Settings& settings() const { return settingsOf<Turns>(*site); }

  const PartSite* site;
  Slice root;
  Packed<std::optional<std::int32_t>> seat{root[0]};
  Packed<std::int32_t> round{root[1]};
  Packed<std::optional<std::uint8_t>> phase{root[2]};
  Packed<std::int64_t> remaining{root[3]};  ///< In steps; 0 if no clock is running.
  Packed<TurnDue> due{root[4]};
  PackedList<std::int32_t> order{root[5]};  ///< Empty while it is nobody's turn.
};

}  // namespace

Type Turns::describe(const Settings& settings) {
  requireAmount(settings.turnSeconds, "\"turnSeconds\"");
  return Type::structure(
      {{"seat", Type(Kind::int32).orNull()},
       {"round", Type(Kind::int32)},
       {"phase", Type::enumeration(namesIn("phases", settings.phases)).orNull()},
       {"remaining", Type(Kind::int64)},
       {"due", Type::enumeration({{"nothing"}, {"turn"}, {"phase"}, {"pass"}})},
       {"order", Type::list(Type(Kind::int32), settingWithin("seats", settings.seats, 1, maxSeats))}});
}

std::string Turns::accept() const {
  const TurnState state(site());
  for (std::size_t index = 0; index < state.order.size(); ++index) {
    const std::int32_t seat = state.order[index];
    if (seat < 0 || std::cmp_greater_equal(seat, maxSeats) || state.indexOf(seat) != index)
      return "order has a seat twice, or one that cannot exist";
  }
  if (state.round.get() < 0 || state.remaining.get() < 0) return "round or remaining is negative";
  state.due.set(TurnDue::nothing);  // The snapshot may have been taken in a callback.
  if (!state.running()) {
    const bool idle = !state.seat.get() && !state.phase.get() && state.remaining.get() == 0;
    return idle ? "" : "without an order there is no seat, phase or remaining";
  }
  if (state.indexOf(state.seat.get().value_or(-1)) == state.order.size()) return "seat is not in order";
  if (!state.phase.get() && !settings().phases.empty()) state.phase.set(0);  // The phases are new.
  return {};
}

void Turns::start() {
  List<Seat, maxSeats> all;
  for (Seat seat; seat.index < settings().seats; ++seat.index) all.push_back(seat);
  start(all);
}

void Turns::start(std::span<const Seat> order) {
  const TurnState state(site());
  if (order.empty()) misuse(site(), "start needs a seat");
  if (order.size() > state.order.capacity()) misuse(site(), "{} seats are too many; raise \"seats\"", order.size());
  for (const Seat seat : order) {
    if (seat.index < 0 || std::cmp_greater_equal(seat.index, maxSeats) || std::ranges::count(order, seat) > 1)
      misuse(site(), "seat {} is given twice, or cannot exist", seat.index);
  }
  state.order.clear();
  for (const Seat seat : order) state.order.add(seat.index);
  state.round.set(0);
  state.begin(order.front().index, true);
}

void Turns::stop() {
  const TurnState state(site());
  state.order.clear();
  state.seat.set({});
  state.phase.set({});
  state.remaining.set(0);
  state.due.set(TurnDue::nothing);
}

void Turns::endTurn() {
  if (const TurnState state(site()); state.running()) state.pass();
}

void Turns::nextPhase() {
  const TurnState state(site());
  const std::size_t next = state.phase.get().value_or(0) + std::size_t{1};
  if (!state.running() || next >= settings().phases.size()) return endTurn();
  state.phase.set(static_cast<std::uint8_t>(next));
  state.reportPhase();
}

void Turns::elapse(float seconds) {
  const TurnState state(site());
  std::int64_t steps = seconds == 0 ? 0 : stepsOf(site(), seconds);
  const std::size_t most = maxTimeoutsForEachSeat * state.order.size();
  for (std::size_t timeouts = 0; timeouts < most && steps > 0; ++timeouts) steps = state.consume(steps);
}

std::optional<Seat> Turns::current() const {
  const std::optional<std::int32_t> seat = TurnState(site()).seat.get();
  return seat ? std::optional(Seat{*seat}) : std::nullopt;
}

int Turns::round() const { return TurnState(site()).round.get(); }

PhaseName Turns::phase() const {
  const std::optional<std::uint8_t> phase = TurnState(site()).phase.get();
  return phase ? settings().phases[*phase].name() : Name();
}

float Turns::remaining() const { return secondsOf(site(), TurnState(site()).remaining.get()); }

void Turns::reset() { resetPart(site()); }

void Turns::step() { TurnState(site()).consume(1); }

}  // namespace troupe
