#include "cli/online/seat_players.hpp"

#include <troupe/world/bot.hpp>

#include "world/state_view.hpp"

namespace troupe::detail {
namespace {

bool isOfSeat(const Command& command) {
  return std::holds_alternative<command::Input>(command) || std::holds_alternative<command::Press>(command) ||
         std::holds_alternative<command::Message>(command);
}

class ScriptedPlayer final : public SeatPlayer {
 public:
  ScriptedPlayer(net::Client& client, const Script& script, Report& report) : client_(&client), report_(&report) {
    std::size_t others = script.expectations().size();
    for (const TimedCommand& timed : script.commands()) {
      if (isOfSeat(timed.command)) commands_.push_back(timed);
      others += isOfSeat(timed.command) || std::holds_alternative<command::Join>(timed.command) ? 0 : 1;
    }
    if (others > 0)
      report.warn(fmt::format(
          "a seat can do only input, press and message, so {} of the script's commands are left out", others));
  }

  void see() override {
    if (std::exchange(hasJoined_, true)) return;
    std::erase_if(commands_, [&](const TimedCommand& timed) { return timed.step <= client_->world().now(); });
  }

  void play(Step step) override {
    for (; !commands_.empty() && commands_.front().step <= step; commands_.pop_front()) {
      try {
        client_->input().add(commands_.front().command);
      } catch (const InputError& refusal) {
        report_->warn(fmt::format("step {}: {}", commands_.front().step.value, refusal.problems().front().message));
      }
    }
  }

 private:
  net::Client* client_;
  Report* report_;
  std::deque<TimedCommand> commands_;
  bool hasJoined_ = false;
};

class BotPlayer final : public SeatPlayer {
 public:
  BotPlayer(net::Client& client, std::uint64_t seed) : client_(&client), seed_(seed) {}

  void play(Step /*step*/) override {
    if (std::exchange(seat_, client_->seat()) != client_->seat()) bots_.emplace(client_->world(), seed_).add(*seat_);
    for (const Command& command : bots_->playNext()) {
      if (isOfSeat(command)) add(command);
    }
  }

 private:
  void add(const Command& command) {
    try {
      client_->input().add(command);
    } catch (const InputError&) {  // NOLINT(bugprone-empty-catch): the server would only refuse it too.
    }
  }

  net::Client* client_;
  std::uint64_t seed_;
  std::optional<Seat> seat_;
  std::optional<Bots> bots_;
};

class RandomPlayer final : public SeatPlayer {
 public:
  RandomPlayer(net::Client& client, std::uint64_t seed)
      : client_(&client), rng_(seed), buttons_(Internals::of(client.world()).inputs.buttons()) {}

  void play(Step /*step*/) override {
    PackedInput& input = client_->input();
    const float dt = client_->world().dt();
    if (rng_.chance(4 * dt)) input.set(input::move, Vec2{rng_.uniform(-1, 1), rng_.uniform(-1, 1)});
    if (!rng_.chance(2 * dt)) return;
    const Input<Button> button =
        buttons_[static_cast<std::size_t>(rng_.integer(0, static_cast<int>(buttons_.size()) - 1))];
    const int move = rng_.integer(0, 2);
    move == 0 ? input.press(button) : input.hold(button, move == 1);
  }

 private:
  net::Client* client_;
  Rng rng_;
  std::vector<Input<Button>> buttons_;
};

}  // namespace

void SeatPlayer::connect(net::ClientOptions& options, const std::unique_ptr<SeatPlayer>& player) {
  options.isReady = [&player] { return player->isReady(); };
  options.onInput = [&player](Step step) { player->play(step); };
  options.onStep = [&player] { player->see(); };
}

std::unique_ptr<SeatPlayer> scriptedPlayer(net::Client& client, const Script& script, Report& report) {
  return std::make_unique<ScriptedPlayer>(client, script, report);
}

std::unique_ptr<SeatPlayer> botPlayer(net::Client& client, std::uint64_t seed) {
  return std::make_unique<BotPlayer>(client, seed);
}
std::unique_ptr<SeatPlayer> randomPlayer(net::Client& client, std::uint64_t seed) {
  return std::make_unique<RandomPlayer>(client, seed);
}

}  // namespace troupe::detail
