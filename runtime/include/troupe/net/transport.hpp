#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>

namespace troupe::net {

/// Tells one connection of a transport from all its others, past and present.
enum class ConnectionId : std::uint64_t {};

/// No packet is larger, so that one fits any path of the internet together with its headers.
inline constexpr std::size_t maxPacketBytes = 1100;

/// What has arrived.
struct Packet {
  ConnectionId from{};
  std::string_view bytes;  ///< They last until the next `receive`.
};

/// All that a Server or a Client knows of the world outside. Packets may be lost, repeated and reordered, but not
/// changed or forged. No call may wait.
///
/// A server's transport numbers the connections that it admits. A client numbers its own, and its transport opens each
/// with the first packet for it.
class Transport {
 public:
  virtual ~Transport() = default;

  /// Seconds on a clock that never goes back.
  virtual double now() = 0;

  virtual void send(ConnectionId to, std::string_view bytes) = 0;

  /// The next packet, if one is waiting.
  virtual std::optional<Packet> receive() = 0;

  /// Nothing more is sent to this connection, and nothing more is to be received from it.
  virtual void close(ConnectionId connection) = 0;
};

}  // namespace troupe::net
