#include "viewer/server.hpp"

#include <civetweb.h>
#include <fmt/format.h>

#include <array>
#include <troupe/core/error.hpp>
#include <utility>

#include "viewer/page.hpp"

namespace troupe::detail {
namespace {

constexpr const char* socketPath = "/play";
constexpr int threadsForFiles = 8;  // Each tab holds another for as long as it is open.

int portOf(const mg_context* context) {
  mg_server_port listening{};
  mg_get_server_ports(context, 1, &listening);
  return listening.port;
}

/// Any site can make a browser send requests to this machine. They then have its Origin or, if it has pointed a name of
/// its own here, its Host.
bool isFromOwnPage(const mg_connection* connection) {
  const char* host = mg_get_header(connection, "Host");
  const char* origin = mg_get_header(connection, "Origin");
  const int port = portOf(mg_get_context(connection));
  const auto isHost = [&](std::string_view name) {
    return host == fmt::format("{}:{}", name, port) || (port == 80 && host == name);
  };
  return host != nullptr && (isHost("127.0.0.1") || isHost("localhost")) &&
         (origin == nullptr || origin == fmt::format("http://{}", host));
}

int respond(mg_connection* connection, int status, std::string_view type, std::string_view body) {
  const std::string head = fmt::format(
      "HTTP/1.1 {} {}\r\nContent-Type: {}\r\nContent-Length: {}\r\nCache-Control: no-store\r\n"
      "X-Content-Type-Options: nosniff\r\nX-Frame-Options: DENY\r\nCross-Origin-Resource-Policy: same-origin\r\n"
      "Connection: close\r\n\r\n",
      status, mg_get_response_code_text(connection, status), type, body.size());
  mg_write(connection, head.data(), head.size());
  mg_write(connection, body.data(), body.size());
  return status;
}

/// Returns 0 to close the connection.
int onSocketData(mg_connection* connection, int bits, char* data, std::size_t size, void* /*server*/) {
  constexpr int isWhole = 0x80;
  if (bits != (isWhole | MG_WEBSOCKET_OPCODE_TEXT)) return 0;
  return static_cast<Tab*>(mg_get_user_connection_data(connection))->receive({data, size}) ? 1 : 0;
}

}  // namespace

Server::Server(int port, int maxTabs) : maxTabs_(static_cast<std::size_t>(maxTabs)) {
  if (mg_init_library(MG_FEATURES_WEBSOCKET) == 0) throw Error("this CivetWeb was built without WebSockets");
  const std::string address = fmt::format("127.0.0.1:{}", port);
  const std::string threads = std::to_string(maxTabs + threadsForFiles);
  // clang-format off
  std::array<const char*, 13> options{
      "listening_ports", address.c_str(),
      "num_threads", threads.c_str(),
      "tcp_nodelay", "1",
      "request_timeout_ms", "10000",
      "enable_websocket_ping_pong", "yes",  // It closes a connection after five pings without an answer.
      "websocket_timeout_ms", "4000",
      nullptr};
  // clang-format on
  mg_callbacks callbacks{};
  callbacks.begin_request = [](mg_connection* connection) { return of(connection).answer(connection); };
  callbacks.log_message = [](const mg_connection* /*connection*/, const char* /*message*/) { return 1; };
  context_ = mg_start(&callbacks, this, options.data());
  if (context_ == nullptr) {
    mg_exit_library();
    throw Error(fmt::format("cannot listen on {}; give another --port, or 0 for any that is free", address));
  }
  mg_set_websocket_handler(
      context_, socketPath, nullptr, [](mg_connection* opened, void* /*data*/) { of(opened).admit(opened); },
      onSocketData, [](const mg_connection* closed, void* /*data*/) { of(closed).dismiss(closed); }, nullptr);
}

Server::~Server() {
  mg_stop(context_);
  mg_exit_library();
}

Server& Server::of(const mg_connection* connection) {
  return *static_cast<Server*>(mg_get_user_data(mg_get_context(connection)));
}

std::string Server::url() const { return fmt::format("http://127.0.0.1:{}/", portOf(context_)); }

void Server::serve(Files files) {
  const std::scoped_lock lock(mutex_);
  files_ = std::make_shared<Files>(std::move(files));
}

std::vector<std::shared_ptr<Tab>> Server::takeArrivals() {
  const std::scoped_lock lock(mutex_);
  return std::exchange(arrivals_, {});
}

int Server::answer(mg_connection* connection) {
  const auto refuse = [&](int status, std::string_view why) { return respond(connection, status, "text/plain", why); };
  const mg_request_info& request = *mg_get_request_info(connection);
  const std::string_view path = request.local_uri != nullptr ? request.local_uri : "";
  if (!isFromOwnPage(connection)) return refuse(403, "This game answers only its own page.\n");
  if (std::string_view(request.request_method) != "GET") return refuse(405, "Only GET is served.\n");
  if (path == "/") return respond(connection, 200, "text/html; charset=utf-8", viewerPage());
  if (path == socketPath) return hasRoom() ? 0 : refuse(503, "Too many tabs are open.\n");

  std::unique_lock lock(mutex_);
  const std::shared_ptr<const Files> files = files_;
  lock.unlock();
  const auto found = files->find(path);
  if (found == files->end()) return refuse(404, "Only the page and the manifest's assets are served.\n");
  return respond(connection, 200, "application/octet-stream", found->second);
}

bool Server::hasRoom() const {
  const std::scoped_lock lock(mutex_);
  return tabs_.size() < maxTabs_;
}

void Server::admit(mg_connection* connection) {
  const auto tab = std::make_shared<Tab>(connection);
  mg_set_user_connection_data(connection, tab.get());
  const std::scoped_lock lock(mutex_);
  arrivals_.push_back(tabs_[connection] = tab);
}

void Server::dismiss(const mg_connection* connection) {
  std::unique_lock lock(mutex_);
  const auto entry = tabs_.extract(connection);
  lock.unlock();
  if (entry) entry.mapped()->close();
}

Publish publishingTo(Server::Files& files) {
  return [&files](std::string bytes) {
    return files.emplace(fmt::format("/assets/{}", files.size()), std::move(bytes)).first->first;
  };
}

}  // namespace troupe::detail
