#include "udp/socket.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <troupe/core/error.hpp>

#include "core/text.hpp"
#include "udp/asio.hpp"

namespace troupe::detail {
namespace {

namespace asio = boost::asio;
using asio::ip::udp;

/// A longer one is cut short, and so fails to decrypt.
constexpr std::size_t maxDatagramBytes = 1500;
/// The system may grant less.
constexpr int socketBufferBytes = 4 << 20;

Endpoint endpointOf(const udp::endpoint& endpoint) {
  const asio::ip::address address = endpoint.address();
  const auto wide = address.is_v6() ? address.to_v6() : make_address_v6(asio::ip::v4_mapped, address.to_v4());
  return {wide.to_bytes(), static_cast<std::uint32_t>(wide.scope_id()), endpoint.port(), address.is_v6()};
}

udp::endpoint systemEndpointOf(const Endpoint& endpoint) {
  const asio::ip::address_v6 wide(endpoint.host, endpoint.scope);
  if (endpoint.isV6 != 0) return {wide, endpoint.port};
  return {make_address_v4(asio::ip::v4_mapped, wide), endpoint.port};
}

}  // namespace

std::vector<Endpoint> Endpoint::resolve(const net::Address& address) {
  asio::io_context context;
  boost::system::error_code error;
  std::vector<Endpoint> found;
  for (const auto& entry : udp::resolver(context).resolve(address.host, std::to_string(address.port),
                                                          udp::resolver::numeric_service, error))
    found.push_back(endpointOf(entry.endpoint()));
  if (found.empty()) throw Error(fmt::format("cannot find the host {}: {}", inQuotes(address.host), error.message()));
  std::ranges::stable_sort(found, {}, &Endpoint::isV6);  // A server listens on IPv4, unless it is told otherwise.
  return found;
}

struct Socket::System {
  Side side;
  asio::io_context context;
  udp::socket socket{context};
  bool isWaiting = false;
  std::array<char, maxDatagramBytes> buffer{};
};

Socket::Socket(Side side, const Endpoint& endpoint) : system_(std::make_unique<System>()) {
  const udp::endpoint where = systemEndpointOf(endpoint);
  udp::socket& socket = system_->socket;
  system_->side = side;
  try {
    socket.open(where.protocol());
    socket.non_blocking(true);
    side == Side::server ? socket.bind(where) : socket.connect(where);
    socket.set_option(udp::socket::receive_buffer_size(socketBufferBytes));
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
  boost::system::error_code lost;
  udp::socket& socket = system_->socket;
  system_->side == Side::server ? socket.send_to(asio::buffer(bytes), systemEndpointOf(to), 0, lost)
                                : socket.send(asio::buffer(bytes), 0, lost);
}

std::optional<Socket::Datagram> Socket::receive() {
  udp::endpoint from;
  boost::system::error_code error;
  const std::size_t size = system_->socket.receive_from(asio::buffer(system_->buffer), from, 0, error);
  if (error) return std::nullopt;
  return Datagram{endpointOf(from), {system_->buffer.data(), size}};
}

void Socket::wait(double seconds) {
  System& system = *system_;
  if (!std::exchange(system.isWaiting, true))
    system.socket.async_wait(udp::socket::wait_read,
                             [&system](const boost::system::error_code& /*error*/) { system.isWaiting = false; });
  system.context.restart();
  system.context.run_one_for(std::chrono::ceil<std::chrono::microseconds>(std::chrono::duration<double>(seconds)));
}

}  // namespace troupe::detail
