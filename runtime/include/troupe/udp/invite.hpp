#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>

namespace troupe::net {

/// Where a server is.
struct Address {
  std::string host = "127.0.0.1";  ///< A name, or an address of IPv4 or IPv6.
  std::uint16_t port = 0;

  /// Reads `HOST:PORT`, with an IPv6 address in brackets. Throws an InputError for anything else.
  static Address parse(std::string_view text);
  std::string text() const;
};

/// The secret that admits to one server.
using Key = std::array<std::uint8_t, 32>;

/// All that a client needs to join. Whoever has it can take a seat.
struct Invite {
  Address address;
  Key key{};

  /// Reads `troupe://HOST:PORT/KEY`, with any white space around it. Throws an InputError for anything else.
  static Invite parse(std::string_view text);
  std::string text() const;
};

}  // namespace troupe::net
