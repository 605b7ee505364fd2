#pragma once

#include <map>
#include <memory>

#include "viewer/asset_files.hpp"
#include "viewer/tab.hpp"

struct mg_context;

namespace troupe::detail {

/// Serves the page, the files that it is given and a WebSocket, on 127.0.0.1. It never opens a file.
class Server {
 public:
  /// By their paths in a request.
  using Files = std::map<std::string, std::string, std::less<>>;

  /// Port 0 is any that is free. Throws if it cannot listen.
  Server(int port, int maxTabs);
  Server(const Server&) = delete;
  Server& operator=(const Server&) = delete;
  ~Server();

  std::string url() const;
  /// In place of the earlier ones.
  void serve(Files files);
  /// The tabs that have connected since the last call.
  std::vector<std::shared_ptr<Tab>> takeArrivals();

 private:
  static Server& of(const mg_connection* connection);
  /// Returns the status that it has answered with, or 0 to leave a WebSocket's handshake to the library.
  int answer(mg_connection* connection);
  bool hasRoom() const;
  void admit(mg_connection* connection);
  void dismiss(const mg_connection* connection);

  std::size_t maxTabs_;
  mutable std::mutex mutex_;
  std::shared_ptr<const Files> files_ = std::make_shared<Files>();
  std::map<const mg_connection*, std::shared_ptr<Tab>> tabs_;
  std::vector<std::shared_ptr<Tab>> arrivals_;
  mg_context* context_ = nullptr;
};

/// Adds each to the files, which must outlive it.
Publish publishingTo(Server::Files& files);

}  // namespace troupe::detail
