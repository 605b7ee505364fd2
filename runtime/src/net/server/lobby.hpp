#pragma once

#include <functional>
#include <map>
#include <troupe/net/server.hpp>

#include "net/build_facts.hpp"
#include "net/server/session.hpp"

namespace troupe::detail {

/// Who is connected, and who has which seat. It reads all that clients send, and submits their joins and leaves.
class Lobby {
 public:
  using Notice = std::function<void(const std::string&)>;

  Lobby(World& world, net::Transport& transport, net::ServerStats& stats, Notice notice);

  /// Takes the packets that are waiting. `arrival` is the server's time, in steps.
  void receive(double arrival);

  /// Notes who is away, and drops the connections and frees the seats whose time is up.
  void review();

  int presentPlayers() const;

  /// Has the seats of the players that are present join in the next step.
  void seatPlayers();

  /// After a step: sends away the players whose seats the host has made leave.
  void followWorld();

  /// Sends the player of a seat away, and frees that.
  void expel(Seat seat, const std::string& reason);

  /// From now on, nobody is admitted.
  void closeAll(Farewell farewell, std::string_view reason);

  std::map<net::ConnectionId, Session> sessions;
  std::map<Seat, Place> places;

 private:
  Session* sessionOf(net::ConnectionId connection);
  Session* sessionOf(const Place& place);
  void take(Session& session, Channel::Message message, double arrival);
  void greet(Session& session, ByteReader& hello);
  Place* placeFor(std::string_view ticket);
  void dismiss(Session& session, const std::string& reason);
  void setPresent(Place& place, bool isPresent);
  void vacate(Seat seat);
  void tell(const std::string& line);

  World* world_;
  net::Transport* transport_;
  net::ServerStats* stats_;
  Notice notice_;
  RateLimit notices_;
  BuildFacts build_;
  bool isClosed_ = false;
};

}  // namespace troupe::detail
