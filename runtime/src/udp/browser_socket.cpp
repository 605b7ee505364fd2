// Built in place of socket.cpp for WebAssembly. The module's `openSocket` is in viewer/src/web/tunnel.ts.
#include <emscripten/val.h>

#include <troupe/core/error.hpp>

#include "udp/socket.hpp"

namespace troupe::detail {

using emscripten::val;

// The page knows where the server is.
std::vector<Endpoint> Endpoint::resolve(const net::Address& /*address*/) { return {Endpoint{}}; }

struct Socket::System {
  val tunnel;
  std::string taken;
};

Socket::Socket(Side side, const Endpoint& /*endpoint*/) {
  const val open = val::module_property("openSocket");
  if (side == Side::server || open.isUndefined())
    throw Error("in WebAssembly, a game can only join a match, and only from its web page");
  system_ = std::make_unique<System>(open());
}

Socket::~Socket() { system_->tunnel.call<void>("close"); }

void Socket::send(const Endpoint& /*to*/, std::string_view bytes) {
  system_->tunnel.call<void>("send", emscripten::typed_memory_view(bytes.size(), bytes.data()));
}

std::optional<Socket::Datagram> Socket::receive() {
  const val bytes = system_->tunnel.call<val>("receive");
  if (bytes.isUndefined()) return std::nullopt;
  return Datagram{{}, system_->taken = bytes.as<std::string>()};
}

// A page must not wait, and there is no server.
void Socket::wait(double /*seconds*/) {}
net::Address Socket::address() const { return {}; }
void Socket::keep(const Endpoint& /*client*/) {}
void Socket::drop(const Endpoint& /*client*/) {}

}  // namespace troupe::detail
