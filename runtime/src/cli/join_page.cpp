#include "cli/online/seat_players.hpp"
#include "cli/terminal.hpp"
#include "viewer/page.hpp"
#include "viewer/server.hpp"
#include "viewer/tab_session.hpp"
#include "world/state_view.hpp"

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
    greeting_ = liveSetting(
        game, "online", publishAssets(hasLevel ? assetSourcesOf(level) : AssetSources(), publishingTo(files), warn_));
    server_.serve(std::move(files));
    announce(fmt::format("open {} to play", server_.url()));
  }

  void attend() override {
    if (std::erase_if(tabs_, [](const TabSession& tab) { return tab.hasLeft(); }) > 0) letGo();
    for (std::shared_ptr<Tab>& tab : server_.takeArrivals()) tabs_.emplace_back(std::move(tab), seat_);
    if (client_->status() == net::Client::Status::connecting) return;

    const bool isWaiting = client_->status() == net::Client::Status::waiting;
    const bool isNewSeat = std::exchange(seat_, client_->seat()) != client_->seat();
    const bool hasChanged = std::exchange(wasWaiting_, isWaiting) != isWaiting || isNewSeat;
    greeting_["run"] = seat_ ? seat_->index + 1 : 0;
    greeting_["error"] = isWaiting ? "The match starts when all players have joined." : "";
    for (TabSession& tab : tabs_) {
      tab.setSeat(seat_);
      if (hasChanged) tab.forgetGreeting();
      tab.greet(greeting_);
      for (const Command& command : tab.takeCommands(warn_)) add(command);
    }
  }

  bool isReady() const override { return !tabs_.empty(); }

  void see() override {
    packets_.read();
    for (TabSession& tab : tabs_) tab.show(packets_);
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

  void letGo() {
    client_->input().set(input::move, {});
    for (const Input<Button> button : Internals::of(client_->world()).inputs.buttons())
      client_->input().hold(button, false);
  }

  net::Client* client_;
  Warn warn_;
  Server server_;
  LivePackets packets_;
  Value greeting_;
  std::vector<TabSession> tabs_;
  std::optional<Seat> seat_;
  bool wasWaiting_ = false;
};

}  // namespace

std::unique_ptr<SeatPlayer> pagePlayer(net::Client& client, const JoinOptions& options, Report& report) {
  return std::make_unique<PagePlayer>(client, options, report);
}

}  // namespace troupe::detail
