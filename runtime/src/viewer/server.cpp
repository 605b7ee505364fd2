#include "viewer/server.hpp"

#include <fmt/format.h>

#include <troupe/core/error.hpp>

#include "udp/asio.hpp"
#include "viewer/page.hpp"

// After Asio.
#include <boost/beast/core.hpp>
#include <boost/beast/http.hpp>
#include <boost/beast/websocket.hpp>

namespace troupe::detail {

namespace beast = boost::beast;
namespace http = beast::http;
namespace websocket = beast::websocket;
using boost::asio::ip::tcp;

struct Server::Site {
  void accept();

  boost::asio::io_context context{1};
  tcp::acceptor acceptor{context};
  std::size_t maxTabs = 0;
  std::shared_ptr<const Files> files = std::make_shared<Files>();
  std::vector<std::weak_ptr<void>> visits;
  std::vector<std::weak_ptr<Tab>> tabs;
  std::vector<std::shared_ptr<Tab>> arrivals;
};

namespace {

using Request = http::request<http::empty_body>;

constexpr std::string_view socketPath = "/play";
constexpr std::string_view tokenQuery = "?tab=";
constexpr std::size_t maxVisits = 64;
constexpr std::chrono::seconds patience(20);

class SocketTab final : public Tab, public std::enable_shared_from_this<SocketTab> {
 public:
  explicit SocketTab(tcp::socket socket) : stream_(std::move(socket)) {}

  void open(const Request& request, Server::Site& site) {
    stream_.set_option(websocket::stream_base::timeout{patience, patience, true});
    stream_.read_message_max(maxMessageBytes);  // It is checked at the head of each frame.
    stream_.auto_fragment(false);
    stream_.async_accept(request, [self = shared_from_this(), &site](beast::error_code error) {
      if (error) return;
      std::erase_if(site.tabs, [](const std::weak_ptr<Tab>& tab) { return tab.expired() || !tab.lock()->isOpen(); });
      if (site.tabs.size() >= site.maxTabs) return self->closeWith(websocket::close_code::try_again_later);
      site.tabs.push_back(self);
      site.arrivals.push_back(self);
      self->read();
    });
  }

  void close() override { closeWith(websocket::close_code::going_away); }

 private:
  void closeWith(websocket::close_code code) {
    if (isOpen()) stream_.async_close(code, [self = shared_from_this()](beast::error_code /*error*/) {});
    noteClosed();
  }

  void read() {
    stream_.async_read(buffer_, [self = shared_from_this()](beast::error_code error, std::size_t size) {
      if (error) return self->noteClosed();
      if (!self->stream_.got_text()) return self->closeWith(websocket::close_code::unknown_data);
      if (!self->receive(beast::buffers_to_string(self->buffer_.data())))
        return self->closeWith(websocket::close_code::policy_error);
      self->buffer_.consume(size);
      self->read();
    });
  }

  void write() override {
    stream_.text(unwritten.front().first == Payload::text);
    stream_.async_write(boost::asio::buffer(unwritten.front().second),
                        [self = shared_from_this()](beast::error_code error, std::size_t /*size*/) {
                          self->unwritten.pop_front();
                          if (error) self->noteClosed();
                          if (self->isOpen() && !self->unwritten.empty()) self->write();
                        });
  }

  websocket::stream<tcp::socket, false> stream_;
  beast::flat_buffer buffer_;
};

/// Any site can make a browser send requests to this machine. They then have its Origin or, if it has pointed a name of
/// its own here, its Host.
bool isFromOwnPage(const Request& request, int port) {
  const std::string host(request[http::field::host]);
  const auto isHost = [&](std::string_view name) {
    return host == fmt::format("{}:{}", name, port) || (port == 80 && host == name);
  };
  return (isHost("127.0.0.1") || isHost("localhost")) &&
         (request.count(http::field::origin) == 0 || request[http::field::origin] == "http://" + host);
}

/// One request, and its answer.
class Visit : public std::enable_shared_from_this<Visit> {
 public:
  Visit(tcp::socket socket, Server::Site& site) : stream_(std::move(socket)), site_(&site) {}

  void begin() {
    stream_.expires_after(patience);
    http::async_read_header(stream_, buffer_, parser_,
                            [self = shared_from_this()](beast::error_code error, std::size_t /*size*/) {
                              if (!error) self->answer(self->parser_.get());
                            });
  }

 private:
  void answer(const Request& request) {
    const std::string_view target(request.target().data(), request.target().size());
    const std::string_view path = target.substr(0, target.find('?'));
    if (!isFromOwnPage(request, site_->acceptor.local_endpoint().port()))
      return respond(http::status::forbidden, "This game answers only its own page.\n");
    if (request.method() != http::verb::get) return respond(http::status::method_not_allowed, "Only GET is served.\n");
    if (path == "/") return respond(http::status::ok, viewerPage(), "text/html; charset=utf-8");
    if (path == socketPath) {
      const auto tab = std::make_shared<SocketTab>(stream_.release_socket());
      if (target.substr(path.size()).starts_with(tokenQuery))
        tab->token = target.substr(path.size() + tokenQuery.size());
      return tab->open(request, *site_);
    }
    files_ = site_->files;
    const auto found = files_->find(path);
    if (found == files_->end())
      return respond(http::status::not_found, "Only the page and the manifest's assets are served.\n");
    respond(http::status::ok, found->second, "application/octet-stream");
  }

  /// The body must last as long as the visit.
  void respond(http::status status, std::string_view body, const char* type = "text/plain") {
    response_.result(status);
    response_.body() = {body.data(), body.size()};
    response_.set(http::field::content_type, type);
    response_.set(http::field::cache_control, "no-store");
    response_.set("X-Content-Type-Options", "nosniff");
    response_.set("X-Frame-Options", "DENY");
    response_.set("Cross-Origin-Resource-Policy", "same-origin");
    response_.keep_alive(false);
    response_.prepare_payload();
    stream_.expires_after(patience);
    http::async_write(stream_, response_,
                      [self = shared_from_this()](beast::error_code /*error*/, std::size_t /*size*/) {});
  }

  beast::tcp_stream stream_;
  Server::Site* site_;
  beast::flat_buffer buffer_;
  http::request_parser<http::empty_body> parser_;
  std::shared_ptr<const Server::Files> files_;
  http::response<http::span_body<const char>> response_;
};

}  // namespace

void Server::Site::accept() {
  acceptor.async_accept([this](beast::error_code error, tcp::socket socket) {
    std::erase_if(visits, [](const std::weak_ptr<void>& visit) { return visit.expired(); });
    if (!error) std::ignore = socket.set_option(tcp::no_delay(true), error);
    if (!error && visits.size() < maxVisits) {
      const auto visit = std::make_shared<Visit>(std::move(socket), *this);
      visits.push_back(visit);
      visit->begin();
    }
    accept();
  });
}

Server::Server(int port, int maxTabs) : site_(std::make_unique<Site>()) {
  site_->maxTabs = static_cast<std::size_t>(maxTabs);
  try {
    site_->acceptor = {site_->context,
                       tcp::endpoint(boost::asio::ip::address_v4::loopback(), static_cast<std::uint16_t>(port)),
                       reusesAddresses};
  } catch (const boost::system::system_error&) {
    throw Error(fmt::format("cannot listen on 127.0.0.1:{}; give another --port, or 0 for any that is free", port));
  }
  site_->accept();
}

Server::~Server() = default;

std::string Server::url() const { return fmt::format("http://127.0.0.1:{}/", site_->acceptor.local_endpoint().port()); }
void Server::serve(Files files) { site_->files = std::make_shared<Files>(std::move(files)); }
std::vector<std::shared_ptr<Tab>> Server::takeArrivals() { return std::exchange(site_->arrivals, {}); }

void Server::run(double seconds) {
  constexpr int maxHandlers = 4096;  // So that a flood cannot keep the game from stepping.
  for (int handled = 0; handled < maxHandlers && site_->context.poll_one() > 0;) ++handled;
  if (seconds > 0)
    site_->context.run_for(std::chrono::ceil<std::chrono::microseconds>(std::chrono::duration<double>(seconds)));
}

}  // namespace troupe::detail
