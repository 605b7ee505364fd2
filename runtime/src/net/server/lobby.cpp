#include "net/server/lobby.hpp"

#include "actors/limits.hpp"
#include "actors/refusal.hpp"
#include "world/state_view.hpp"

namespace troupe::detail {
namespace {

constexpr std::ptrdiff_t maxWatchers = 32;
/// Those that are neither players nor spectators: not yet, or no longer.
constexpr std::ptrdiff_t maxWaitingSessions = 64;
/// So that a flood cannot keep the server from stepping.
constexpr int maxPacketsInUpdate = 1024;
constexpr double noticesASecond = 5;
constexpr double noticesAtOnce = 200;
constexpr std::string_view ticketIsTaken = "another client has come with its ticket";

bool isAdmitted(const Session& session) {
  return session.stage() != Session::Stage::greeting && session.stage() != Session::Stage::closing;
}

std::string whoIs(const Session& session) {
  if (session.place != nullptr) return fmt::format("seat {}", session.place->seat.index);
  return isAdmitted(session) ? "a spectator" : "a client";
}

}  // namespace

Lobby::Lobby(World& world, net::Transport& transport, net::ServerStats& stats, Notice notice)
    : world_(&world),
      transport_(&transport),
      stats_(&stats),
      notice_(std::move(notice)),
      notices_(noticesASecond, noticesAtOnce),
      build_(world.game()) {}

void Lobby::tell(const std::string& line) {
  if (notice_ && notices_.allows(transport_->now())) notice_(fmt::format("step {}: {}", world_->now().value, line));
}

/// A new one, if there is room.
Session* Lobby::sessionOf(net::ConnectionId connection) {
  if (const auto found = sessions.find(connection); found != sessions.end()) return &found->second;
  const auto isWaiting = [](const auto& each) { return !isAdmitted(each.second); };
  if (!isClosed_ && std::ranges::count_if(sessions, isWaiting) < maxWaitingSessions)
    return &sessions.try_emplace(connection, *transport_, connection).first->second;
  transport_->close(connection);
  return nullptr;
}

Session* Lobby::sessionOf(const Place& place) {
  const auto found = std::ranges::find(sessions, &place, [](const auto& each) { return each.second.place; });
  return found != sessions.end() ? &found->second : nullptr;
}

void Lobby::receive(double arrival) {
  for (int count = 0; count < maxPacketsInUpdate; ++count) {
    const std::optional<net::Packet> packet = transport_->receive();
    if (!packet) return;
    Session* session = sessionOf(packet->from);
    if (session == nullptr || !session->admitsPacket()) continue;
    try {
      session->channel.receive(packet->bytes);
      while (const auto message = session->channel.next()) {
        if (session->stage() != Session::Stage::closing) take(*session, *message, arrival);
      }
    } catch (const InputError& refusal) {
      dismiss(*session, refusal.problems().front().message);
    }
  }
}

void Lobby::take(Session& session, Channel::Message message, double arrival) {
  ByteReader& in = message.content;
  in.require((message.kind == MessageKind::hello) == (session.stage() == Session::Stage::greeting),
             "it is out of turn");
  switch (message.kind) {
    case MessageKind::hello: return greet(session, in);
    case MessageKind::ready: session.isReady = true; return;
    case MessageKind::input: {
      in.require(session.place != nullptr && session.isReady, "it is an input without a seat");
      const Step step = session.timeInput(in, arrival, world_->stepRate());
      if (!session.place->add(step, in.rest())) return;
      ++stats_->inputs;
      stats_->lateInputs += step <= world_->now() ? 1 : 0;
      return;
    }
    case MessageKind::askState:
      if (const std::uint64_t step = in.count(maxStep.value); step > 0 && !session.hasAskedForState)
        tell(fmt::format("{} reports a desync in step {}, and is sent the state", whoIs(session), step));
      session.hasAskedForState = true;
      return;
    case MessageKind::leave:
      tell(whoIs(session) + " leaves");
      if (session.place != nullptr) session.place->isLeaving = true;
      return session.close(Farewell::over, {});
    default: in.fail("it is of no kind that a client sends");
  }
}

void Lobby::greet(Session& session, ByteReader& hello) {
  if (const std::uint64_t version = hello.count(UINT32_MAX); version != protocolVersion)
    refuse("the protocol's version is {} on the server and {} on the client", protocolVersion, version);
  const std::string_view ticket = hello.take(ticketLength);
  const bool watches = hello.count(1) != 0;
  const std::uint64_t holder = hello.count(UINT32_MAX);
  if (const std::string difference = build_.differenceOf(BuildFacts(hello)); !difference.empty())
    refuse("{}", difference);

  Place* place = watches ? nullptr : placeFor(ticket);
  const auto isWatching = [](const auto& each) { return isAdmitted(each.second) && each.second.place == nullptr; };
  if (place == nullptr && std::ranges::count_if(sessions, isWatching) >= maxWatchers)
    refuse("the match is full: it has {} spectators{}", maxWatchers, watches ? "" : ", and no free seat");
  if (place != nullptr) {
    if (holder != 0 && holder < place->holder) refuse("{}", ticketIsTaken);
    if (Session* earlier = sessionOf(*place)) earlier->close(Farewell::refused, ticketIsTaken);
    place->holder = holder != 0 ? holder : place->holder + 1;
    setPresent(*place, false);
    place->heardAt = transport_->now();
  }
  session.welcome(place);
  tell(whoIs(session) + " has connected");
}

/// Null if the ticket has none, and none is free.
Place* Lobby::placeFor(std::string_view ticket) {
  for (auto& [seat, place] : places) {
    if (place.ticket == ticket && !place.isLeaving) return &place;
  }
  for (Seat seat; seat.index < world_->game().seatCount(); ++seat.index) {
    if (places.contains(seat) || world_->hasJoined(seat)) continue;
    return &places.try_emplace(seat, seat, std::string(ticket), Internals::of(*world_).inputs).first->second;
  }
  return nullptr;
}

void Lobby::dismiss(Session& session, const std::string& reason) {
  if (session.stage() == Session::Stage::closing) return;
  tell(fmt::format("{} is refused: {}", whoIs(session), reason));
  if (session.place != nullptr) vacate(session.place->seat);
  session.close(Farewell::refused, reason);
}

void Lobby::expel(Seat seat, const std::string& reason) {
  Session* session = sessionOf(places.at(seat));
  session != nullptr ? dismiss(*session, reason) : vacate(seat);
}

void Lobby::vacate(Seat seat) {
  if (places.at(seat).hasJoined) world_->submit(command::Leave{seat});
  if (Session* session = sessionOf(places.at(seat))) session->place = nullptr;
  places.erase(seat);
}

void Lobby::setPresent(Place& place, bool isPresent) {
  if (std::exchange(place.isPresent, isPresent) && !isPresent && place.hasJoined) place.letGo();
}

void Lobby::review() {
  const double now = transport_->now();
  for (auto& [connection, session] : sessions) {
    if (session.isAway()) session.breakOff();
    if (session.place == nullptr) continue;
    if (session.place->isPresent && session.isAway()) tell(whoIs(session) + " is away");
    setPresent(*session.place, session.isReady && !session.isAway());
    session.place->heardAt = now - session.channel.sinceProgress();
  }
  for (auto next = places.begin(); next != places.end();) {
    const Place& place = (next++)->second;
    if (place.isLeaving && !(place.hasJoined && place.hasWaitingInput())) {
      vacate(place.seat);
    } else if (now - place.heardAt > keepSeatSeconds) {
      expel(place.seat, fmt::format("it has been away for {} s", keepSeatSeconds));
    }
  }
  std::erase_if(sessions, [&](const auto& each) {
    const bool isDone = each.second.isDone();
    if (isDone) transport_->close(each.first);
    return isDone;
  });
}

int Lobby::presentPlayers() const {
  return static_cast<int>(std::ranges::count_if(places, [](const auto& each) { return each.second.isPresent; }));
}

void Lobby::seatPlayers() {
  for (auto& [seat, place] : places) {
    if (place.isPresent && !std::exchange(place.hasJoined, true)) world_->submit(command::Join{seat});
  }
}

void Lobby::followWorld() {
  for (auto next = places.begin(); next != places.end();) {
    Place& place = (next++)->second;
    if (!place.hasJoined || world_->hasJoined(place.seat)) continue;
    place.hasJoined = false;
    expel(place.seat, "the host has taken its seat away");
  }
}

void Lobby::closeAll(Farewell farewell, std::string_view reason) {
  isClosed_ = true;
  for (auto& [connection, session] : sessions) session.close(farewell, reason);
  places.clear();
}

}  // namespace troupe::detail
