#pragma once

#include <memory>
#include <troupe/net/transport.hpp>
#include <troupe/udp/invite.hpp>

namespace troupe::net {

/// A transport over UDP, encrypted with DTLS 1.2.
class UdpTransport : public Transport {
 public:
  /// Sleeps until a datagram has come, or the time is up.
  virtual void wait(double seconds) = 0;

  /// What admits to the server. That of a server has the address on which it listens.
  virtual const Invite& invite() const = 0;

  double now() override;
};

/// A server's transport, with a new key. Port 0 is any that is free. Throws if it cannot listen there.
std::unique_ptr<UdpTransport> listen(const Address& address = {});

/// A client's transport. Throws if the host is not known, and its `receive` throws if the server refuses the key.
std::unique_ptr<UdpTransport> connect(const Invite& invite);

}  // namespace troupe::net
