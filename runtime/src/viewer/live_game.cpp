#include "viewer/live_game.hpp"

#include <troupe/io/level_file.hpp>

#include "core/text.hpp"
#include "io/item_check.hpp"
#include "io/trace.hpp"
#include "viewer/page.hpp"

namespace troupe::detail {

LiveGame::LiveGame(const Game& game, LiveOptions options, TabHost& host, Warn warn, Warn announce)
    : game_(&game),
      options_(std::move(options)),
      host_(&host),
      warn_(std::move(warn)),
      announce_(std::move(announce)),
      tabs_(game.seatCount() - options_.bots) {
  load();
}

void LiveGame::load() {
  Value::List notices;
  const Warn notice = [&](const std::string& warning) { warn_(*notices.emplace_back(warning).asText()); };
  watch_.add(options_.level);
  const AssetSources sources = assetSourcesOf(options_.level);
  if (!sources.manifest.empty()) watch_.add(sources.manifest);
  TabHost::Files files;
  // Before the level, so that a model is watched even if it makes that fail.
  Value assets =
      publishAssets(sources, publishingTo(files), notice, [&](const std::filesystem::path& file) { watch_.add(file); });
  Level level = readLevel(options_.level, *game_);
  for (const Problem& doubt : undeclaredItems(level, *game_))
    notice(fmt::format("{}:{}:{}: {}", doubt.file, doubt.line, doubt.column, doubt.message));

  stop();
  failure_.reset();
  run_.emplace(*game_, std::move(level), options_);
  options_.save.reset();
  for (const TabSession& session : tabs_.sessions) {
    if (session.seat()) submit(*session.seat(), TabSeats::Change::joins);
  }
  host_->serve(std::move(files));
  greeting_ = pageSetting(*game_, options_.level, std::move(assets), std::move(notices));
  greeting_["run"] = ++loads_;
  greeting_["canRestart"] = true;
  colliders_ = {};
  tell("");
}

void LiveGame::reloadIfChanged() {
  if (watch_.hasChanged()) loadAgain("its files have changed");
}

void LiveGame::loadAgain(std::string_view why) {
  try {
    load();
    announce_(fmt::format("playing {} again, as {}", options_.level, why));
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
  for (TabSession& session : tabs_.sessions) session.forgetGreeting();
}

void LiveGame::warn(const std::string& warning) {
  warn_(warning);
  if (!warningsToTabs_.allows(now_)) return;
  for (TabSession& session : tabs_.sessions) session.warn(warning);
}

void LiveGame::submit(Seat seat, TabSeats::Change change) {
  if (!run_) return;
  World& world = run_->world();
  if (change == TabSeats::Change::joins && run_->takeSavedSeat(seat)) change = TabSeats::Change::letsGo;
  switch (change) {
    case TabSeats::Change::joins: return world.submit(command::Join{seat});
    case TabSeats::Change::letsGo: return world.submit(lettingGo(seat, world));
    case TabSeats::Change::leaves: return world.submit(command::Leave{seat});
  }
}

void LiveGame::updateSessions() {
  tabs_.update(host_->takeArrivals(), now_, [&](Seat seat, TabSeats::Change change) { submit(seat, change); });
  bool wantsRestart = false;
  for (TabSession& session : tabs_.sessions) {
    for (Command& command : session.takeCommands([&](const std::string& warning) { warn(warning); })) {
      if (run_ && !session.leftAt) run_->world().submit(std::move(command));
    }
    wantsRestart |= std::exchange(session.wantsRestart, false);
  }
  if (wantsRestart) loadAgain("a player has asked");

  const bool hasNewColliders = run_ && colliders_.follow(run_->world());
  if (hasNewColliders) greeting_["colliders"] = colliders_.toValue();
  for (TabSession& session : tabs_.sessions) {
    if (hasNewColliders) session.forgetGreeting();
    session.greet(greeting_);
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
  for (const Event& warning : run_->world().warnings()) warn(warningText(run_->world().now(), warning));
  for (TabSession& session : tabs_.sessions) session.show(run_->packets());
}

void LiveGame::advance(int steps, double now) {
  now_ = now;
  updateSessions();
  for (; steps > 0 && run_ && tabs_.anyIsOpen(); --steps) step();
}

}  // namespace troupe::detail
