#include <algorithm>
#include <troupe/net/simulated_network.hpp>

namespace troupe::net {
namespace {

constexpr std::int64_t headerBytes = 20 + 8 + 29;

// The server's number for a connection is made of the link's index and the client's own number.
ConnectionId onServer(std::size_t link, ConnectionId own) {
  return ConnectionId{std::uint64_t{link} << 32U | static_cast<std::uint64_t>(own)};
}
std::size_t linkOf(ConnectionId connection) {
  return static_cast<std::size_t>(static_cast<std::uint64_t>(connection) >> 32U);
}
ConnectionId onClient(ConnectionId connection) { return ConnectionId{static_cast<std::uint32_t>(connection)}; }
ConnectionId after(ConnectionId connection) { return ConnectionId{static_cast<std::uint64_t>(connection) + 1}; }

}  // namespace

std::optional<Packet> SimulatedNetwork::Wire::take(double now) {
  if (packets_.empty() || packets_.begin()->first > now) return std::nullopt;
  auto node = packets_.extract(packets_.begin());
  taken_ = std::move(node.mapped().second);
  return Packet{node.mapped().first, taken_};
}

void SimulatedNetwork::carry(Wire& wire, const Conditions& conditions, ConnectionId from, std::string_view bytes) {
  for (int copies = rng_.chance(conditions.repeats) ? 2 : 1; copies > 0; --copies) {
    const double roundTrip = conditions.latency + conditions.jitter * rng_.uniform(-1, 1);
    if (!rng_.chance(conditions.loss)) wire.put(now_ + std::max(roundTrip, 0.0) / 2, from, bytes);
  }
}

void SimulatedNetwork::send(ConnectionId to, std::string_view bytes) {
  Link& link = links_.at(linkOf(to));
  link.bytesDown += std::ssize(bytes) + headerBytes;
  carry(link.wire_, link.conditions, onClient(to), bytes);
}

std::optional<Packet> SimulatedNetwork::receive() {
  std::optional<Packet> packet = wire_.take(now_);
  while (packet && onClient(packet->from) < links_[linkOf(packet->from)].firstOpenOnServer_) packet = wire_.take(now_);
  return packet;
}

void SimulatedNetwork::close(ConnectionId connection) {
  ConnectionId& firstOpen = links_.at(linkOf(connection)).firstOpenOnServer_;
  firstOpen = std::max(firstOpen, after(onClient(connection)));
}

void SimulatedNetwork::Link::send(ConnectionId to, std::string_view bytes) {
  bytesUp += std::ssize(bytes) + headerBytes;
  network_->carry(network_->wire_, conditions, onServer(index_, to), bytes);
}

std::optional<Packet> SimulatedNetwork::Link::receive() {
  std::optional<Packet> packet = wire_.take(now());
  while (packet && packet->from < firstOpen_) packet = wire_.take(now());
  return packet;
}

void SimulatedNetwork::Link::close(ConnectionId connection) { firstOpen_ = after(connection); }

}  // namespace troupe::net
