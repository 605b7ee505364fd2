#include "cli/online/seat_players.hpp"
#include "cli/terminal.hpp"
#include "viewer/live_match.hpp"
#include "viewer/server.hpp"

namespace troupe::detail {
namespace {

class PagePlayer final : public SeatPlayer {
 public:
  PagePlayer(net::Client& client, const JoinOptions& options, Report& report)
      : server_(options.port.value_or(0), maxTabs),
        match_(client, server_, options.level, [&report](const std::string& message) { report.warn(message); }) {
    announce(fmt::format("open {} to play", server_.url()));
  }

  void attend() override {
    server_.run(0);
    match_.attend();
  }

  bool isReady() const override { return match_.hasTabs(); }

  void see() override {
    match_.show();
    server_.run(0);
  }

 private:
  static constexpr int maxTabs = 8;

  Server server_;
  LiveMatch match_;
};

}  // namespace

std::unique_ptr<SeatPlayer> pagePlayer(net::Client& client, const JoinOptions& options, Report& report) {
  return std::make_unique<PagePlayer>(client, options, report);
}

}  // namespace troupe::detail
