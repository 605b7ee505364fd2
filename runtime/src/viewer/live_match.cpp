#include "viewer/live_match.hpp"

#include "viewer/page.hpp"

namespace troupe::detail {

LiveMatch::LiveMatch(net::Client& client, TabHost& host, const std::string& level, Warn warn)
    : client_(&client), host_(&host), warn_(std::move(warn)), packets_(client.world()) {
  const Game& game = client.world().game();
  // A player may have the game without the folder that it was built from.
  const bool hasLevel = !level.empty() || std::filesystem::exists(game.defaultLevel());
  TabHost::Files files;
  Value::List notices;
  Value assets = publishAssets(hasLevel ? assetSourcesOf(level.empty() ? game.defaultLevel() : level) : AssetSources(),
                               publishingTo(files),
                               [&](const std::string& warning) { warn_(*notices.emplace_back(warning).asText()); });
  greeting_ = pageSetting(game, "online", std::move(assets), std::move(notices));
  greeting_["run"] = 1;
  greeting_["error"] = "";
  host.serve(std::move(files));
}

void LiveMatch::attend() {
  if (std::erase_if(tabs_, [](const TabSession& tab) { return tab.hasLeft(); }) > 0)
    add(lettingGo({}, client_->world()));
  for (std::shared_ptr<Tab>& tab : host_->takeArrivals()) tabs_.emplace_back(std::move(tab));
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

void LiveMatch::show() {
  packets_.read();
  for (TabSession& tab : tabs_) tab.show(packets_);
}

void LiveMatch::add(const Command& command) {
  try {
    client_->input().add(command);
  } catch (const InputError& refusal) {
    warn_(fmt::format("a tab's message was dropped: {}", refusal.problems().front().message));
  }
}

}  // namespace troupe::detail
