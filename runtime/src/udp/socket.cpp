#include "udp/socket.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <troupe/core/error.hpp>

#include "core/text.hpp"
#include "udp/web_sockets.hpp"

namespace troupe::detail {
namespace {

namespace asio = boost::asio;
using asio::ip::udp;

/// The system may grant less.
constexpr int socketBufferBytes = 4 << 20;
constexpr int maxHandlersAtOnce = 256;

udp::endpoint systemEndpointOf(const Endpoint& endpoint) {
  const asio::ip::address_v6 wide(endpoint.host, endpoint.scope);
  if (endpoint.isV6) return {wide, endpoint.port};
  return {make_address_v4(asio::ip::v4_mapped, wide), endpoint.port};
}

}  // namespace

std::vector<Endpoint> Endpoint::resolve(const net::Address& address) {
  asio::io_context context;
  boost::system::error_code error;
  std::vector<Endpoint> found;
  for (const auto& entry : udp::resolver(context).resolve(address.host, std::to_string(address.port),
                                                          udp::resolver::numeric_service, error))
    found.push_back(endpointOf(entry.endpoint().address(), entry.endpoint().port()));
  if (found.empty()) throw Error(fmt::format("cannot find the host {}: {}", inQuotes(address.host), error.message()));
  std::ranges::stable_sort(found, {}, &Endpoint::isV6);  // A server listens on IPv4, unless it is told otherwise.
  return found;
}

struct Socket::System {
  void open(const udp::endpoint& where) {
    socket = udp::socket(context, where.protocol());
    socket.non_blocking(true);
    socket.set_option(udp::socket::receive_buffer_size(socketBufferBytes));
  }

  /// A free port for UDP may be taken for TCP, and then another is tried.
  void listen(const udp::endpoint& where) {
    for (int triesLeft = where.port() == 0 ? 20 : 1; !webSockets;) {
      open(where);
      socket.bind(where);
      try {
        webSockets.emplace(context, asio::ip::tcp::endpoint(where.address(), socket.local_endpoint().port()));
      } catch (const boost::system::system_error&) {
        if (--triesLeft == 0) throw;
      }
    }
  }

  std::optional<Datagram> receiveUdp() {
    udp::endpoint from;
    boost::system::error_code error;
    const std::size_t size = socket.receive_from(asio::buffer(buffer), from, 0, error);
    if (error) return std::nullopt;
    return Datagram{endpointOf(from.address(), from.port()), {buffer.data(), size}};
  }

  /// It does a bounded amount of work, however much is waiting.
  void serveWebSockets() {
    context.restart();
    for (int handled = 0; handled < maxHandlersAtOnce && context.poll_one() > 0;) ++handled;
  }

  asio::io_context context{1};
  udp::socket socket{context};
  std::optional<WebSockets> webSockets;  ///< Of a server.
  bool isWaiting = false;
  bool isTurnOfUdp = false;
  std::array<char, maxDatagramBytes> buffer{};
};

Socket::Socket(Side side, const Endpoint& endpoint) : system_(std::make_unique<System>()) {
  const udp::endpoint where = systemEndpointOf(endpoint);
  try {
    side == Side::server ? system_->listen(where) : system_->open(where);
    if (side == Side::client) system_->socket.connect(where);
  } catch (const boost::system::system_error& failure) {
    // A client without a route may have one again by its next connection.
    if (side == Side::client) return;
    const net::Address address{where.address().to_string(), where.port()};
    throw Error(fmt::format("cannot listen on {}: {}", address.text(), failure.code().message()));
  }
}

Socket::~Socket() = default;

net::Address Socket::address() const {
  const udp::endpoint own = system_->socket.local_endpoint();
  return {own.address().is_unspecified() ? asio::ip::host_name() : own.address().to_string(), own.port()};
}

void Socket::send(const Endpoint& to, std::string_view bytes) {
  if (to.isWebSocket) return system_->webSockets->send(to, bytes);
  boost::system::error_code lost;
  udp::socket& socket = system_->socket;
  system_->webSockets ? socket.send_to(asio::buffer(bytes), systemEndpointOf(to), 0, lost)
                      : socket.send(asio::buffer(bytes), 0, lost);
}

std::optional<Socket::Datagram> Socket::receive() {
  System& system = *system_;
  if (!system.webSockets) return system.receiveUdp();
  // In turns, so that a flood of one kind does not keep out the other.
  system.isTurnOfUdp = !system.isTurnOfUdp;
  if (const auto datagram = system.isTurnOfUdp ? system.receiveUdp() : std::nullopt) return datagram;
  if (!system.webSockets->anyHasArrived()) system.serveWebSockets();
  return system.webSockets->anyHasArrived() ? system.webSockets->receive() : system.receiveUdp();
}

void Socket::keep(const Endpoint& client) { system_->webSockets->keep(client); }
void Socket::drop(const Endpoint& client) { system_->webSockets->drop(client); }

void Socket::wait(double seconds) {
  System& system = *system_;
  if (system.webSockets && system.webSockets->anyHasArrived()) return;
  if (!std::exchange(system.isWaiting, true))
    system.socket.async_wait(udp::socket::wait_read,
                             [&system](const boost::system::error_code& /*error*/) { system.isWaiting = false; });
  system.context.restart();
  system.context.run_one_for(std::chrono::ceil<std::chrono::microseconds>(std::chrono::duration<double>(seconds)));
}

}  // namespace troupe::detail
