#include <mbedtls/ssl_cookie.h>

#include <algorithm>
#include <deque>
#include <map>
#include <troupe/udp/udp.hpp>
#include <utility>

#include "core/rate_limit.hpp"
#include "udp/dtls.hpp"

namespace troupe::detail {
namespace {

// A stranger costs nothing until it has returned a cookie, which shows that its address is its own. It then costs a
// key exchange, so those are rationed, and one address cannot use up the ration.
constexpr double strangersDatagramsASecond = 2000;
constexpr std::size_t handshakesASecond = 20;
constexpr std::ptrdiff_t handshakesASecondOfOneHost = 8;
constexpr double handshakeSeconds = 4;
constexpr int maxUselessDatagramsInCall = 256;

class UdpServer final : public net::UdpTransport {
 public:
  explicit UdpServer(const net::Address& address)
      : socket_(Socket::Side::server, Endpoint::resolve(address).front()),
        settings_(std::nullopt),
        invite_{socket_.address(), settings_.key()} {
    requireMbed(mbedtls_ssl_cookie_setup(cookies_.get(), mbedtls_ctr_drbg_random, settings_.random()));
    const auto write = [](void* self, auto... rest) {
      return mbedtls_ssl_cookie_write(static_cast<UdpServer*>(self)->cookies_.get(), rest...);
    };
    const auto check = [](void* self, auto... rest) {
      auto& server = *static_cast<UdpServer*>(self);
      return mbedtls_ssl_cookie_check(server.cookies_.get(), rest...) == 0 && server.allowsHandshake() ? 0 : -1;
    };
    mbedtls_ssl_conf_dtls_cookies(settings_.config(), write, check, this);
  }

  void send(net::ConnectionId to, std::string_view bytes) override {
    if (const auto found = admitted_.find(to); found != admitted_.end()) found->second->session.write(bytes);
  }

  std::optional<net::Packet> receive() override {
    for (int tries = 0; tries < maxUselessDatagramsInCall; ++tries) {
      if (const auto bytes = reading_ != nullptr ? reading_->session.read() : std::nullopt)
        return net::Packet{admit(*reading_), *bytes};
      // A client that begins again from the same port is a stranger again.
      if (Peer* last = std::exchange(reading_, nullptr);
          last != nullptr && last->session.stage() > DtlsSession::Stage::open)
        drop(*last);

      const std::optional<Socket::Datagram> datagram = socket_.receive();
      if (!datagram) break;
      const auto known = peers_.find(datagram->from);
      if (known == peers_.end()) {
        if (greet(*datagram)) break;  // It took a while, and a step may be due.
        continue;
      }
      reading_ = known->second.get();
      reading_->credit += datagram->bytes.size();
      reading_->session.take(datagram->bytes);
    }
    dropOverdue();
    return std::nullopt;
  }

  void close(net::ConnectionId connection) override {
    if (const auto found = admitted_.find(connection); found != admitted_.end()) drop(*found->second);
  }

  void wait(double seconds) override { socket_.wait(seconds); }
  const net::Invite& invite() const override { return invite_; }

 private:
  struct Peer {
    Peer(DtlsSettings& settings, Socket& socket)
        : session(settings, [this, &socket](std::string_view datagram) {
            if (!connection && datagram.size() > credit) return;
            credit -= std::min(credit, datagram.size());
            socket.send(endpoint, datagram);
          }) {}

    DtlsSession session;
    Endpoint endpoint;
    std::size_t credit = 0;       ///< Until it is admitted, it is sent no more bytes than it has sent.
    std::optional<double> since;  ///< When it returned its cookie.
    std::optional<net::ConnectionId> connection;
  };

  /// Returns whether a handshake has begun.
  bool greet(const Socket::Datagram& datagram) {
    if (!strangers_.allows(now())) return false;
    if (stranger_ == nullptr) stranger_ = std::make_unique<Peer>(settings_, socket_);
    stranger_->endpoint = datagram.from;
    stranger_->credit = datagram.bytes.size();
    stranger_->session.expect(datagram.from);
    stranger_->session.take(datagram.bytes);
    isGreeting_ = true;
    stranger_->session.read();
    isGreeting_ = false;
    if (!stranger_->since) return false;
    peers_.emplace(datagram.from, std::move(stranger_));
    return true;
  }

  /// For one whose cookie is right. If it has to wait, it gets no answer, and so repeats its hello later.
  bool allowsHandshake() {
    if (!isGreeting_) return true;
    while (!handshakes_.empty() && handshakes_.front().first < now() - 1) handshakes_.pop_front();
    const auto isOfHost = [&](const auto& each) { return isSameHost(each.second, stranger_->endpoint); };
    if (handshakes_.size() >= handshakesASecond ||
        std::ranges::count_if(handshakes_, isOfHost) >= handshakesASecondOfOneHost) {
      stranger_->credit = 0;
      return false;
    }
    stranger_->since = handshakes_.emplace_back(now(), stranger_->endpoint).first;
    return true;
  }

  /// With IPv6, one host has all addresses that share the first half.
  static bool isSameHost(const Endpoint& a, const Endpoint& b) {
    constexpr std::array<unsigned char, 8> ofIpv4{};
    const bool isHalfEnough = !std::equal(ofIpv4.begin(), ofIpv4.end(), a.host.begin());
    return std::equal(a.host.begin(), isHalfEnough ? a.host.begin() + ofIpv4.size() : a.host.end(), b.host.begin());
  }

  net::ConnectionId admit(Peer& peer) {
    if (peer.connection) return *peer.connection;
    socket_.keep(peer.endpoint);
    admitted_[peer.connection.emplace(net::ConnectionId{++lastConnection_})] = &peer;
    return *peer.connection;
  }

  void drop(Peer& peer) {
    if (reading_ == &peer) reading_ = nullptr;
    if (peer.connection) admitted_.erase(*peer.connection);
    socket_.drop(peer.endpoint);
    peers_.erase(Endpoint(peer.endpoint));
  }

  void dropOverdue() {
    if (peers_.size() == admitted_.size()) return;
    for (auto next = peers_.begin(); next != peers_.end();) {
      Peer& peer = *(next++)->second;
      if (!peer.connection && now() - *peer.since > handshakeSeconds) drop(peer);
    }
  }

  Socket socket_;
  DtlsSettings settings_;
  MbedStruct<mbedtls_ssl_cookie_ctx, mbedtls_ssl_cookie_init, mbedtls_ssl_cookie_free> cookies_;
  net::Invite invite_;

  std::unique_ptr<Peer> stranger_;  ///< Stands for each in turn that has not returned a cookie.
  bool isGreeting_ = false;
  RateLimit strangers_{strangersDatagramsASecond, strangersDatagramsASecond / 10};
  std::deque<std::pair<double, Endpoint>> handshakes_;  ///< Those of the last second.

  std::map<Endpoint, std::unique_ptr<Peer>> peers_;
  std::map<net::ConnectionId, Peer*> admitted_;  ///< Those that have sent something encrypted.
  std::uint64_t lastConnection_ = 0;
  Peer* reading_ = nullptr;  ///< Whose datagram may hold more.
};

}  // namespace
}  // namespace troupe::detail

namespace troupe::net {

std::unique_ptr<UdpTransport> listen(const Address& address) { return std::make_unique<detail::UdpServer>(address); }

}  // namespace troupe::net
