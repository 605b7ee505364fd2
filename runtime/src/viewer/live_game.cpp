#include "viewer/live_game.hpp"

#include <troupe/io/level_file.hpp>

#include "core/text.hpp"
#include "io/item_check.hpp"
#include "io/trace.hpp"
#include "viewer/page.hpp"

namespace troupe::detail {

LiveGame::LiveGame(const Game& game, LiveOptions options, Server& server, Warn warn, Warn announce)
    : game_(&game),
      options_(std::move(options)),
      server_(&server),
      warn_(std::move(warn)),
      announce_(std::move(announce)) {
  load();
}

void LiveGame::load() {
  watch_.add(options_.level);
  const AssetSources sources = assetSourcesOf(options_.level);
  if (!sources.manifest.empty()) watch_.add(sources.manifest);
  if (!sources.scene.empty()) watch_.add(sources.folder / sources.scene);
  Level level = readLevel(options_.level, *game_);
  for (const Problem& doubt : undeclaredItems(level, *game_))
    warn_(fmt::format("{}:{}:{}: {}", doubt.file, doubt.line, doubt.column, doubt.message));
  for (const Asset& asset : level.assets.value_or(std::vector<Asset>()))
    watch_.add(sources.manifest.parent_path() / asset.src);
  Server::Files files;
  Value assets = publishAssets(sources, publishingTo(files), warn_);

  stop();
  failure_.reset();
  run_.emplace(*game_, std::move(level), options_);
  for (const TabSession& session : sessions_) {
    if (session.seat()) submit(command::Join{*session.seat()});
  }
  server_->serve(std::move(files));
  greeting_ = liveSetting(*game_, options_.level, std::move(assets));
  greeting_["run"] = ++loads_;
  tell("");
}

void LiveGame::reloadIfChanged() {
  if (!watch_.hasChanged()) return;
  try {
    load();
    announce_(fmt::format("playing {} again, as its files have changed", options_.level));
  } catch (const InputError& refusal) {
    tell(refusal.what());
  } catch (const StepError& failure) {
    failure_ = failure;
    tell(failure.what());
  }
}

void LiveGame::stop() {
  if (const auto path = run_ ? run_->finish() : std::nullopt)
    announce_(
        fmt::format("kept the run of {} steps as {}", run_->world().now().value, recordings_.emplace_back(*path)));
  run_.reset();
}

Step LiveGame::finish() {
  const Step last = run_ ? run_->world().now() : Step{};
  stop();
  if (failure_) throw StepError(*failure_);
  return last;
}

void LiveGame::tell(const std::string& error) {
  if (!error.empty()) announce_(fmt::format("{}\nwaiting for {} to change", error, options_.level));
  greeting_["error"] = error;
  for (TabSession& session : sessions_) session.forgetGreeting();
}

void LiveGame::submit(Command command) {
  if (run_) run_->world().submit(std::move(command));
}

std::optional<Seat> LiveGame::freeSeat() const {
  for (Seat seat; seat.index < game_->seatCount() - options_.bots; ++seat.index) {
    if (std::ranges::count(sessions_, std::optional(seat), &TabSession::seat) == 0) return seat;
  }
  return std::nullopt;
}

void LiveGame::updateSessions() {
  std::erase_if(sessions_, [&](const TabSession& session) {
    const bool hasLeft = session.hasLeft();
    if (hasLeft && session.seat()) submit(command::Leave{*session.seat()});
    return hasLeft;
  });
  for (std::shared_ptr<Tab>& tab : server_->takeArrivals()) {
    const std::optional<Seat> seat = freeSeat();
    sessions_.emplace_back(std::move(tab), seat);
    if (seat) submit(command::Join{*seat});
  }
  for (TabSession& session : sessions_) {
    session.greet(greeting_);
    for (Command& command : session.takeCommands(warn_)) submit(std::move(command));
  }
}

void LiveGame::step() {
  try {
    run_->step();
  } catch (const StepError& failure) {
    failure_ = failure;
    stop();
    return tell(failure.what());
  }
  for (const Event& warning : run_->world().warnings()) warn_(warningText(run_->world().now(), warning));
  for (TabSession& session : sessions_) session.show(run_->packets());
}

void LiveGame::advance(int steps) {
  updateSessions();
  for (; steps > 0 && run_ && !sessions_.empty(); --steps) step();
}

}  // namespace troupe::detail
