#include "cli/online/seat_players.hpp"
#include "cli/terminal.hpp"
#include "viewer/page.hpp"
#include "viewer/page_colliders.hpp"
#include "viewer/server.hpp"
#include "viewer/tab_session.hpp"

namespace troupe::detail {
namespace {

/// Every tab shows and plays the client's one seat, so a reload loses nothing.
class PagePlayer final : public SeatPlayer {
 public:
  PagePlayer(net::Client& client, const JoinOptions& options, Report& report)
      : client_(&client),
        warn_([&report](const std::string& message) { report.warn(message); }),
        server_(options.port.value_or(0), maxTabs),
        packets_(client.world()) {
    const Game& game = client.world().game();
    const std::string level = options.level.empty() ? game.defaultLevel() : options.level;
    // A player may have the game without the folder that it was built from.
    const bool hasLevel = !options.level.empty() || std::filesystem::exists(level);
    Server::Files files;
    Value::List notices;
    Value assets = publishAssets(hasLevel ? assetSourcesOf(level) : AssetSources(), publishingTo(files),
                                 [&](const std::string& warning) { warn_(*notices.emplace_back(warning).asText()); });
    greeting_ = pageSetting(game, "online", std::move(assets), std::move(notices));
    greeting_["run"] = 1;
    greeting_["error"] = "";
    server_.serve(std::move(files));
    announce(fmt::format("open {} to play", server_.url()));
  }

  void attend() override {
    server_.run(0);
    if (std::erase_if(tabs_, [](const TabSession& tab) { return tab.hasLeft(); }) > 0)
      add(lettingGo({}, client_->world()));
    for (std::shared_ptr<Tab>& tab : server_.takeArrivals()) tabs_.emplace_back(std::move(tab));
    if (client_->status() == net::Client::Status::connecting) return;

    const bool isWaiting = client_->status() == net::Client::Status::waiting;
    const bool hasNewColliders = colliders_.follow(client_->world());
    if (hasNewColliders) greeting_["colliders"] = colliders_.toValue();
    const bool hasChanged = std::exchange(wasWaiting_, isWaiting) != isWaiting || hasNewColliders;
    greeting_["isWaiting"] = isWaiting;
    for (TabSession& tab : tabs_) {
      tab.setSeat(client_->seat());
      if (hasChanged) tab.forgetGreeting();
      tab.greet(greeting_);
      for (const Command& command : tab.takeCommands(warn_)) add(command);
    }
  }

  bool isReady() const override { return !tabs_.empty(); }

  void see() override {
    packets_.read();
    for (TabSession& tab : tabs_) tab.show(packets_);
    server_.run(0);
  }

 private:
  static constexpr int maxTabs = 8;

  void add(const Command& command) {
    try {
      client_->input().add(command);
    } catch (const InputError& refusal) {
      warn_(fmt::format("a tab's message was dropped: {}", refusal.problems().front().message));
    }
  }

  net::Client* client_;
  Warn warn_;
  Server server_;
  LivePackets packets_;
  Value greeting_;
  std::vector<TabSession> tabs_;
  PageColliders colliders_;
  bool wasWaiting_ = false;
};

}  // namespace

std::unique_ptr<SeatPlayer> pagePlayer(net::Client& client, const JoinOptions& options, Report& report) {
  return std::make_unique<PagePlayer>(client, options, report);
}

}  // namespace troupe::detail
