#pragma once

#include <deque>
#include <map>
#include <string>
#include <troupe/core/random.hpp>
#include <troupe/net/transport.hpp>

namespace troupe::net {

/// What happens to the packets between a client and the server, each way.
struct Conditions {
  double latency = 0;  ///< The round trip, in seconds.
  double jitter = 0;   ///< A round trip takes up to so much more or less, and packets overtake each other.
  float loss = 0;      ///< From 0 to 1, as is the next.
  float repeats = 0;
};

/// A server's transport and those of its clients, in one process and with a clock of their own. The same seed gives
/// the same losses and delays.
class SimulatedNetwork final : public Transport {
  /// Packets on their way, by the time at which they arrive.
  class Wire {
   public:
    void put(double arrival, ConnectionId from, std::string_view bytes) {
      packets_.emplace(arrival, std::pair(from, bytes));
    }
    std::optional<Packet> take(double now);

   private:
    std::multimap<double, std::pair<ConnectionId, std::string>> packets_;
    std::string taken_;
  };

 public:
  /// A client's transport.
  class Link final : public Transport {
   public:
    Link(SimulatedNetwork& network, Conditions usual, std::size_t index)
        : conditions(usual), network_(&network), index_(index) {}

    double now() override { return network_->now(); }
    void send(ConnectionId to, std::string_view bytes) override;
    std::optional<Packet> receive() override;
    void close(ConnectionId connection) override;

    Conditions conditions;  ///< They can be changed at any time.
    /// What was sent each way, lost or not, with the 57 bytes that IPv4, UDP and DTLS would add to a packet.
    std::int64_t bytesUp = 0;
    std::int64_t bytesDown = 0;

   private:
    friend class SimulatedNetwork;

    SimulatedNetwork* network_;
    std::size_t index_;
    Wire wire_;
    /// The lowest of the client's numbers that each side has not closed.
    ConnectionId firstOpen_{};
    ConnectionId firstOpenOnServer_{};
  };

  explicit SimulatedNetwork(Conditions conditions = {}, std::uint64_t seed = 0) : conditions_(conditions), rng_(seed) {}
  SimulatedNetwork(const SimulatedNetwork&) = delete;
  SimulatedNetwork& operator=(const SimulatedNetwork&) = delete;

  /// It lasts as long as the network.
  Link& addLink() { return links_.emplace_back(*this, conditions_, links_.size()); }

  /// Lets time pass.
  void advance(double seconds) { now_ += seconds; }

  double now() override { return now_; }
  void send(ConnectionId to, std::string_view bytes) override;
  std::optional<Packet> receive() override;
  void close(ConnectionId connection) override;

 private:
  void carry(Wire& wire, const Conditions& conditions, ConnectionId from, std::string_view bytes);

  Conditions conditions_;
  Rng rng_;
  double now_ = 0;
  Wire wire_;
  std::deque<Link> links_;
};

}  // namespace troupe::net
