#include "udp/dtls.hpp"

#include <fmt/format.h>
#include <mbedtls/error.h>

#include <troupe/core/error.hpp>
#include <utility>

namespace troupe::detail {
namespace {

constexpr std::array<int, 2> cipherSuites{MBEDTLS_TLS_ECDHE_PSK_WITH_CHACHA20_POLY1305_SHA256, 0};
constexpr std::array curves{MBEDTLS_ECP_DP_CURVE25519, MBEDTLS_ECP_DP_NONE};
constexpr int maxRecordsInDatagram = 128;
constexpr std::string_view pskIdentity = "troupe";
constexpr std::uint32_t firstRepeatMilliseconds = 250;
constexpr std::uint32_t lastRepeatMilliseconds = 4000;

/// A server answers a hello with no more bytes than that had, so a client fills its hello with an unused protocol.
constexpr std::size_t helloPaddingBytes = 200;

const unsigned char* unsignedBytes(std::string_view bytes) {
  return reinterpret_cast<const unsigned char*>(bytes.data());
}

}  // namespace

void requireMbed(int result) {
  if (result == 0) return;
  std::array<char, 200> text{};
  mbedtls_strerror(result, text.data(), text.size());
  throw Error(fmt::format("cannot set up encryption: {}", text.data()));
}

DtlsSettings::DtlsSettings(const std::optional<net::Key>& serversKey) {
  requireMbed(mbedtls_ctr_drbg_seed(random(), mbedtls_entropy_func, entropy_.get(), nullptr, 0));
  if (serversKey) key_ = *serversKey;
  if (!serversKey) requireMbed(mbedtls_ctr_drbg_random(random(), key_.data(), key_.size()));

  requireMbed(mbedtls_ssl_config_defaults(config(), serversKey ? MBEDTLS_SSL_IS_CLIENT : MBEDTLS_SSL_IS_SERVER,
                                          MBEDTLS_SSL_TRANSPORT_DATAGRAM, MBEDTLS_SSL_PRESET_DEFAULT));
  mbedtls_ssl_conf_rng(config(), mbedtls_ctr_drbg_random, random());
  mbedtls_ssl_conf_min_version(config(), MBEDTLS_SSL_MAJOR_VERSION_3, MBEDTLS_SSL_MINOR_VERSION_3);
  mbedtls_ssl_conf_ciphersuites(config(), cipherSuites.data());
  mbedtls_ssl_conf_curves(config(), curves.data());
  mbedtls_ssl_conf_handshake_timeout(config(), firstRepeatMilliseconds, lastRepeatMilliseconds);
  requireMbed(mbedtls_ssl_conf_psk(config(), key_.data(), key_.size(), unsignedBytes(pskIdentity), pskIdentity.size()));

  padding_.assign(helloPaddingBytes, '-');
  protocols_ = {"troupe", serversKey ? padding_.c_str() : nullptr, nullptr};
  requireMbed(mbedtls_ssl_conf_alpn_protocols(config(), protocols_.data()));
}

DtlsSession::DtlsSession(DtlsSettings& settings, Send send) : send_(std::move(send)) {
  const auto onSend = [](void* self, const unsigned char* bytes, std::size_t size) {
    static_cast<DtlsSession*>(self)->send_({reinterpret_cast<const char*>(bytes), size});
    return static_cast<int>(size);
  };
  const auto onReceive = [](void* self, unsigned char* into, std::size_t room) {
    const std::string_view datagram = std::exchange(static_cast<DtlsSession*>(self)->datagram_, {});
    return datagram.empty() ? MBEDTLS_ERR_SSL_WANT_READ
                            : static_cast<int>(datagram.copy(reinterpret_cast<char*>(into), room));
  };
  requireMbed(mbedtls_ssl_setup(context_.get(), settings.config()));
  mbedtls_ssl_set_bio(context_.get(), this, onSend, onReceive, nullptr);
  mbedtls_ssl_set_timer_cb(context_.get(), &timer_, mbedtls_timing_set_delay, mbedtls_timing_get_delay);
}

void DtlsSession::expect(const Endpoint& client) {
  stage_ = Stage::handshake;
  requireMbed(mbedtls_ssl_session_reset(context_.get()));
  requireMbed(mbedtls_ssl_set_client_transport_id(context_.get(), reinterpret_cast<const unsigned char*>(&client),
                                                  sizeof client));
}

void DtlsSession::note(int result) {
  if (result == MBEDTLS_ERR_SSL_WANT_READ) return;
  // With another key, the server cannot decrypt the end of the handshake, and says so.
  const bool isRefused = stage_ == Stage::handshake && result == MBEDTLS_ERR_SSL_FATAL_ALERT_MESSAGE;
  stage_ = isRefused ? Stage::wrongKey : Stage::broken;
}

std::optional<std::string_view> DtlsSession::read() {
  // The library may stop at a record that it drops, with more of the same datagram to come.
  for (int tries = 0; stage_ <= Stage::open && tries < maxRecordsInDatagram; ++tries) {
    if (tries > 0 && datagram_.empty() && mbedtls_ssl_check_pending(context_.get()) == 0) break;
    if (stage_ == Stage::handshake) {
      const int result = mbedtls_ssl_handshake(context_.get());
      result == 0 ? void(stage_ = Stage::open) : note(result);
      continue;
    }
    const int size = mbedtls_ssl_read(context_.get(), plain_.data(), plain_.size());
    if (size > 0) return std::string_view(reinterpret_cast<const char*>(plain_.data()), static_cast<std::size_t>(size));
    note(size);
  }
  datagram_ = {};
  return std::nullopt;
}

void DtlsSession::write(std::string_view bytes) {
  if (stage_ != Stage::open) return;
  if (const int result = mbedtls_ssl_write(context_.get(), unsignedBytes(bytes), bytes.size()); result < 0)
    note(result);
}

}  // namespace troupe::detail
