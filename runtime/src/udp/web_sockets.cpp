#include "udp/web_sockets.hpp"

#include <boost/asio/steady_timer.hpp>
#include <boost/beast/core.hpp>
#include <boost/beast/websocket.hpp>
#include <deque>
#include <map>

namespace troupe::detail {
namespace {

namespace beast = boost::beast;
using boost::asio::ip::tcp;

constexpr std::size_t maxWebStrangers = 64;
constexpr std::chrono::seconds webStrangersTime(5);
constexpr std::size_t maxUnwrittenDatagrams = 1024;

/// It reads a message only when the last has been taken, so one that floods fills nothing but its own TCP window.
class WebClient : public std::enable_shared_from_this<WebClient> {
 public:
  WebClient(tcp::socket socket, const Endpoint& from, WebSockets::Door& door)
      : from(from), stream_(std::move(socket)), deadline_(stream_.get_executor(), webStrangersTime), door_(&door) {}

  void open();
  void read();
  void close();

  void keep() {
    isKept = true;
    deadline_.cancel();
  }

  void send(std::string_view bytes) {
    if (unwritten_.size() >= maxUnwrittenDatagrams) return;
    unwritten_.emplace_back(bytes);
    if (unwritten_.size() == 1) write();
  }

  /// The message that has arrived.
  std::string take() {
    std::string bytes = beast::buffers_to_string(buffer_.data());
    buffer_.clear();
    read();
    return bytes;
  }

  const Endpoint from;
  const std::chrono::steady_clock::time_point since = std::chrono::steady_clock::now();
  bool isKept = false;

 private:
  void write() {
    stream_.async_write(boost::asio::buffer(unwritten_.front()),
                        [self = shared_from_this()](beast::error_code error, std::size_t /*size*/) {
                          self->unwritten_.pop_front();
                          if (!error && !self->unwritten_.empty()) self->write();
                        });
  }

  beast::websocket::stream<tcp::socket, false> stream_;
  boost::asio::steady_timer deadline_;
  WebSockets::Door* door_;
  beast::flat_buffer buffer_;
  std::deque<std::string> unwritten_;
};

}  // namespace

struct WebSockets::Door {
  void accept() {
    acceptor.async_accept([this](beast::error_code error, tcp::socket socket) {
      if (!error) std::ignore = socket.set_option(tcp::no_delay(true), error);
      const tcp::endpoint remote = error ? tcp::endpoint() : socket.remote_endpoint(error);
      Endpoint from = endpointOf(remote.address(), remote.port());
      from.isWebSocket = true;
      if (!error && !clients.contains(from)) {
        makeRoom();
        (clients[from] = std::make_shared<WebClient>(std::move(socket), from, *this))->open();
      }
      accept();
    });
  }

  /// The oldest stranger of the host that has most goes, so that no host can keep the others out.
  void makeRoom() {
    std::vector<WebClient*> strangers;
    std::map<decltype(Endpoint::host), int> counts;
    for (const auto& [from, client] : clients) {
      if (!client->isKept) ++counts[strangers.emplace_back(client.get())->from.host];
    }
    if (strangers.size() < maxWebStrangers) return;
    std::ranges::min(strangers, {}, [&](const WebClient* each) {
      return std::pair(-counts[each->from.host], each->since);
    })->close();
  }

  WebClient* find(const Endpoint& from) {
    const auto found = clients.find(from);
    return found == clients.end() ? nullptr : found->second.get();
  }

  tcp::acceptor acceptor;
  std::map<Endpoint, std::shared_ptr<WebClient>> clients;
  std::deque<std::shared_ptr<WebClient>> arrived;
  std::string taken;
};

void WebClient::open() {
  stream_.binary(true);
  stream_.auto_fragment(false);
  stream_.read_message_max(maxDatagramBytes);
  deadline_.async_wait([self = shared_from_this()](beast::error_code /*error*/) {
    if (!self->isKept) self->close();
  });
  stream_.async_accept([self = shared_from_this()](beast::error_code error) { error ? self->close() : self->read(); });
}

void WebClient::read() {
  stream_.async_read(buffer_, [self = shared_from_this()](beast::error_code error, std::size_t /*size*/) {
    error ? self->close() : self->door_->arrived.push_back(self);
  });
}

void WebClient::close() {
  beast::error_code ignored;
  std::ignore = stream_.next_layer().close(ignored);
  deadline_.cancel();
  if (door_->find(from) == this) door_->clients.erase(Endpoint(from));
}

Endpoint endpointOf(const boost::asio::ip::address& address, std::uint16_t port) {
  const auto wide = address.is_v6() ? address.to_v6() : make_address_v6(boost::asio::ip::v4_mapped, address.to_v4());
  return {wide.to_bytes(), static_cast<std::uint32_t>(wide.scope_id()), port, address.is_v6()};
}

WebSockets::WebSockets(boost::asio::io_context& context, const tcp::endpoint& where)
    : door_(std::make_unique<Door>(Door{{context, where, reusesAddresses}})) {
  door_->accept();
}

WebSockets::~WebSockets() = default;

void WebSockets::send(const Endpoint& to, std::string_view bytes) {
  if (WebClient* client = door_->find(to)) client->send(bytes);
}

std::optional<Socket::Datagram> WebSockets::receive() {
  if (door_->arrived.empty()) return std::nullopt;
  const std::shared_ptr<WebClient> client = std::move(door_->arrived.front());
  door_->arrived.pop_front();
  return Socket::Datagram{client->from, door_->taken = client->take()};
}

void WebSockets::keep(const Endpoint& client) {
  if (WebClient* found = door_->find(client)) found->keep();
}

void WebSockets::drop(const Endpoint& client) {
  if (WebClient* found = door_->find(client)) found->close();
}

bool WebSockets::anyHasArrived() const { return !door_->arrived.empty(); }

}  // namespace troupe::detail
