#pragma once

#include "viewer/tab_host.hpp"

namespace troupe::detail {

/// Serves the page, the files that it is given and a WebSocket, on 127.0.0.1. It never opens a file, and does nothing
/// but in `run`.
class Server final : public TabHost {
 public:
  /// Port 0 is any that is free. Throws if it cannot listen.
  Server(int port, int maxTabs);
  Server(const Server&) = delete;
  Server& operator=(const Server&) = delete;
  ~Server() override;

  std::string url() const;

  void serve(Files files) override;
  std::vector<std::shared_ptr<Tab>> takeArrivals() override;

  /// Reads and writes for this long, and at least all that is ready.
  void run(double seconds);

  struct Site;

 private:
  std::unique_ptr<Site> site_;
};

}  // namespace troupe::detail
