#pragma once

#include <array>
#include <compare>
#include <memory>
#include <optional>
#include <string_view>
#include <troupe/udp/invite.hpp>
#include <vector>

namespace troupe::detail {

/// An IP address and a port.
struct Endpoint {
  std::array<unsigned char, 16> host{};  ///< As IPv6 has it, also for one of IPv4.
  std::uint32_t scope = 0;
  std::uint16_t port = 0;
  std::uint16_t isV6 = 0;

  auto operator<=>(const Endpoint&) const = default;

  /// Those of a name, or the one of a number. Throws if there is none.
  static std::vector<Endpoint> resolve(const net::Address& address);
};

/// A UDP socket that waits only when it is told to. What the system cannot send is lost, as it may be on the way.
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

 private:
  struct System;
  std::unique_ptr<System> system_;
};

}  // namespace troupe::detail
