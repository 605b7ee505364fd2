#pragma once

#include <mbedtls/ctr_drbg.h>
#include <mbedtls/entropy.h>
#include <mbedtls/ssl.h>
#include <mbedtls/timing.h>

#include <functional>
#include <troupe/net/transport.hpp>

#include "udp/socket.hpp"

// DTLS 1.2 from Mbed TLS, with one cipher suite: ECDHE and a pre-shared key, then ChaCha20-Poly1305.
namespace troupe::detail {

/// One of the library's structs, from its `init` to its `free`.
template <class T, void (*initialise)(T*), void (*release)(T*)>
class MbedStruct {
 public:
  MbedStruct() { initialise(&value_); }
  MbedStruct(const MbedStruct&) = delete;
  MbedStruct& operator=(const MbedStruct&) = delete;
  ~MbedStruct() { release(&value_); }

  T* get() { return &value_; }

 private:
  T value_{};
};

/// Throws unless the library's call has succeeded.
void requireMbed(int result);

/// What the connections of one side have in common.
class DtlsSettings {
 public:
  /// A client is given the key, and a server makes one.
  explicit DtlsSettings(const std::optional<net::Key>& serversKey);

  const net::Key& key() const { return key_; }
  mbedtls_ssl_config* config() { return config_.get(); }
  mbedtls_ctr_drbg_context* random() { return random_.get(); }

 private:
  MbedStruct<mbedtls_entropy_context, mbedtls_entropy_init, mbedtls_entropy_free> entropy_;
  MbedStruct<mbedtls_ctr_drbg_context, mbedtls_ctr_drbg_init, mbedtls_ctr_drbg_free> random_;
  MbedStruct<mbedtls_ssl_config, mbedtls_ssl_config_init, mbedtls_ssl_config_free> config_;
  net::Key key_{};
  std::string padding_;
  std::array<const char*, 3> protocols_{};
};

/// One connection. It is handed each datagram, and hands over each that is to be sent.
class DtlsSession {
 public:
  enum class Stage : std::uint8_t { handshake, open, wrongKey, broken };

  using Send = std::function<void(std::string_view datagram)>;

  DtlsSession(DtlsSettings& settings, Send send);

  /// For a server: begins anew, with a client whose cookie is made from this.
  void expect(const Endpoint& client);

  /// It must last until `read` has returned nothing.
  void take(std::string_view datagram) { datagram_ = datagram; }

  /// Goes on with the handshake, also to repeat what is overdue, and then gives what it has decrypted, piece by piece.
  std::optional<std::string_view> read();

  /// It does nothing unless the connection is open.
  void write(std::string_view bytes);

  Stage stage() const { return stage_; }

 private:
  void note(int result);

  MbedStruct<mbedtls_ssl_context, mbedtls_ssl_init, mbedtls_ssl_free> context_;
  mbedtls_timing_delay_context timer_{};
  Send send_;
  Stage stage_ = Stage::handshake;
  std::string_view datagram_;
  std::array<unsigned char, net::maxPacketBytes> plain_{};
};

}  // namespace troupe::detail
