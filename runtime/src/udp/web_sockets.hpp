#pragma once

#include "udp/asio.hpp"
#include "udp/socket.hpp"

namespace troupe::detail {

Endpoint endpointOf(const boost::asio::ip::address& address, std::uint16_t port);

/// The WebSockets of a server's Socket, whose members these are. They do their work when the context is run.
class WebSockets {
 public:
  /// Throws a system_error if it cannot listen.
  WebSockets(boost::asio::io_context& context, const boost::asio::ip::tcp::endpoint& where);
  WebSockets(const WebSockets&) = delete;
  WebSockets& operator=(const WebSockets&) = delete;
  ~WebSockets();

  void send(const Endpoint& to, std::string_view bytes);
  std::optional<Socket::Datagram> receive();
  void keep(const Endpoint& client);
  void drop(const Endpoint& client);

  bool anyHasArrived() const;

  struct Door;

 private:
  std::unique_ptr<Door> door_;
};

}  // namespace troupe::detail
