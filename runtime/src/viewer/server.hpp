#pragma once

#include <map>
#include <memory>
#include <string>
#include <vector>

#include "viewer/asset_files.hpp"
#include "viewer/tab.hpp"

namespace troupe::detail {

/// Serves the page, the files that it is given and a WebSocket, on 127.0.0.1. It never opens a file, and does nothing
/// but in `run`.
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

  /// Reads and writes for this long, and at least all that is ready.
  void run(double seconds);

  /// The tabs that have connected since the last call.
  std::vector<std::shared_ptr<Tab>> takeArrivals();

  struct Site;

 private:
  std::unique_ptr<Site> site_;
};

/// Adds each to the files, which must outlive it.
Publish publishingTo(Server::Files& files);

}  // namespace troupe::detail
