#include "viewer/live_game.hpp"

#include <troupe/io/level_file.hpp>

#include "core/text.hpp"
#include "io/item_check.hpp"
#include "io/trace.hpp"
#include "viewer/page.hpp"
#include "world/seats.hpp"

namespace troupe::detail {
namespace {

Value ownButtonsOf(const Game& game) {
  Value::List names;
  for (const Field& input : game.rules(Module::game).input) {
    if (isButton(input)) names.emplace_back(input.name);
  }
  return names;
}

}  // namespace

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
  const std::filesystem::path manifest = manifestOf(options_.level);
  if (!manifest.empty()) watch_.add(manifest);
  Level level = readLevel(options_.level, *game_);
  for (const Problem& doubt : undeclaredItems(level, *game_))
    warn_(fmt::format("{}:{}:{}: {}", doubt.file, doubt.line, doubt.column, doubt.message));
  for (const Asset& asset : level.assets.value_or(std::vector<Asset>())) watch_.add(manifest.parent_path() / asset.src);
  Server::Files files;
  const auto publish = [&](std::string bytes) {
    return files.emplace(fmt::format("/assets/{}", files.size()), std::move(bytes)).first->first;
  };
  Value assets = publishAssets(manifest, publish, warn_);

  stop();
  failure_.reset();
  run_.emplace(*game_, std::move(level), options_);
  for (const Guest& guest : guests_) {
    if (guest.seat()) submit(command::Join{*guest.seat()});
  }
  server_->serve(std::move(files));
  greeting_ = pageSetting(*game_, options_.level, std::move(assets));
  greeting_["run"] = ++loads_;
  greeting_["buttons"] = ownButtonsOf(*game_);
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
  for (Guest& guest : guests_) guest.forgetGreeting();
}

void LiveGame::submit(Command command) {
  if (run_) run_->world().submit(std::move(command));
}

std::optional<Seat> LiveGame::freeSeat() const {
  for (Seat seat; seat.index < game_->seatCount(); ++seat.index) {
    if (std::ranges::count(guests_, std::optional(seat), &Guest::seat) == 0) return seat;
  }
  return std::nullopt;
}

void LiveGame::updateGuests() {
  std::erase_if(guests_, [&](const Guest& guest) {
    const bool hasLeft = guest.hasLeft();
    if (hasLeft && guest.seat()) submit(command::Leave{*guest.seat()});
    return hasLeft;
  });
  for (std::shared_ptr<Tab>& tab : server_->takeArrivals()) {
    const std::optional<Seat> seat = freeSeat();
    guests_.emplace_back(std::move(tab), seat);
    if (seat) submit(command::Join{*seat});
  }
  for (Guest& guest : guests_) {
    guest.greet(greeting_);
    for (Command& command : guest.takeCommands(warn_)) submit(std::move(command));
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
  for (Guest& guest : guests_) guest.show(*run_);
}

void LiveGame::advance(int steps) {
  updateGuests();
  for (; steps > 0 && run_ && !guests_.empty(); --steps) step();
}

}  // namespace troupe::detail
