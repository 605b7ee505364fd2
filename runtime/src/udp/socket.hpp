#pragma once

#include <array>
#include <compare>
#include <memory>
#include <optional>
#include <string_view>
#include <troupe/udp/invite.hpp>
#include <vector>

namespace troupe::detail {

/// A longer one is cut short or refused.
inline constexpr std::size_t maxDatagramBytes = 1500;

/// An IP address and a port.
struct Endpoint {
  std::array<unsigned char, 16> host{};  ///< As IPv6 has it, also for one of IPv4.
  std::uint32_t scope = 0;
  std::uint16_t port = 0;
  bool isV6 = false;
  bool isWebSocket = false;

  auto operator<=>(const Endpoint&) const = default;

  /// Those of a name, or the one of a number. Throws if there is none.
  static std::vector<Endpoint> resolve(const net::Address& address);
};

/// A UDP socket that waits only when it is told to. What the system cannot send is lost, as it may be on the way.
/// A browser has no UDP, so a server also takes WebSockets on the same port, with a datagram in each message.
class Socket {
 public:
  struct Datagram {
    Endpoint from;
    std::string_view bytes;  ///< They last until the next `receive`.
  };

  enum class Side : std::uint8_t {
    server,  ///< It listens at the endpoint.
    client,  ///< It hears only from there.
  };

  /// Throws if a server cannot listen.
  Socket(Side side, const Endpoint& endpoint);
  Socket(const Socket&) = delete;
  Socket& operator=(const Socket&) = delete;
  ~Socket();

  /// Where a server can be reached: by this machine's name, if it listens on all its addresses.
  net::Address address() const;

  void send(const Endpoint& to, std::string_view bytes);
  std::optional<Datagram> receive();
  void wait(double seconds);

  /// For a server. A WebSocket is closed soon unless it is kept, and at once when it is dropped.
  void keep(const Endpoint& client);
  void drop(const Endpoint& client);

 private:
  struct System;
  std::unique_ptr<System> system_;
};

}  // namespace troupe::detail
