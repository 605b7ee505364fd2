#include <fmt/format.h>

#include <chrono>
#include <troupe/core/error.hpp>
#include <troupe/udp/udp.hpp>

#include "udp/dtls.hpp"

namespace troupe::detail {
namespace {

/// Each connection has a socket of its own, so a client whose address has changed finds its way back.
class UdpClient final : public net::UdpTransport {
 public:
  explicit UdpClient(const net::Invite& invite)
      : invite_(invite), endpoints_(Endpoint::resolve(invite.address)), settings_(invite.key) {
    open({});
  }

  void send(net::ConnectionId to, std::string_view bytes) override {
    if (!session_ || to != connection_) open(to);
    session_->write(bytes);
  }

  std::optional<net::Packet> receive() override {
    for (int tries = 0; session_ && tries < maxUselessDatagrams; ++tries) {
      if (const auto bytes = session_->read()) {
        hasBeenAdmitted_ = true;
        return net::Packet{connection_, *bytes};
      }
      // An alert in a handshake can be forged, so it does not end a match that has begun.
      if (session_->stage() == DtlsSession::Stage::wrongKey && !hasBeenAdmitted_)
        throw Error(fmt::format("the server at {} refuses the key; the invite may be of an earlier match",
                                invite_.address.text()));
      const std::optional<Socket::Datagram> datagram = socket_->receive();
      if (!datagram) break;
      session_->take(datagram->bytes);
    }
    return std::nullopt;
  }

  void close(net::ConnectionId connection) override {
    if (connection == connection_) session_.reset();
  }

  void wait(double seconds) override { socket_->wait(seconds); }
  const net::Invite& invite() const override { return invite_; }

 private:
  static constexpr int maxUselessDatagrams = 256;

  /// A name may have several addresses, which it tries in turn until one answers.
  void open(net::ConnectionId connection) {
    connection_ = connection;
    if (!hasBeenAdmitted_) server_ = endpoints_[static_cast<std::size_t>(connection) % endpoints_.size()];
    socket_.emplace(Socket::Side::client, server_);
    session_.emplace(settings_, [this](std::string_view datagram) { socket_->send(server_, datagram); });
  }

  net::Invite invite_;
  std::vector<Endpoint> endpoints_;
  Endpoint server_;
  DtlsSettings settings_;
  net::ConnectionId connection_{};
  std::optional<Socket> socket_;
  std::optional<DtlsSession> session_;
  bool hasBeenAdmitted_ = false;
};

}  // namespace
}  // namespace troupe::detail

namespace troupe::net {

double UdpTransport::now() {
  return std::chrono::duration<double>(std::chrono::steady_clock::now().time_since_epoch()).count();
}

std::unique_ptr<UdpTransport> connect(const Invite& invite) { return std::make_unique<detail::UdpClient>(invite); }

}  // namespace troupe::net
