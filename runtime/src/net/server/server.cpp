#include <fmt/format.h>

#include <troupe/core/clock.hpp>
#include <troupe/net/server.hpp>

#include "net/server/guarded_step.hpp"
#include "net/server/lobby.hpp"
#include "net/step_commands.hpp"

namespace troupe::detail {

class MatchServer {
 public:
  MatchServer(World& world, net::Transport& transport, net::ServerOptions options)
      : world_(&world),
        transport_(&transport),
        options_(std::move(options)),
        lobby_(world, transport, stats, options_.onNotice),
        feed_(Feed::of(world)),
        guard_(world, options_.step),
        clock_(world.stepRate()),
        step_(world.now()),
        hash_(world.hash()) {
    if (options_.players < 0 || options_.players > world.game().seatCount())
      throw Error(fmt::format("a match cannot wait for {} players; the game has {} seats", options_.players,
                              world.game().seatCount()));
  }

  void update() {
    const double now = transport_->now();
    const double seconds = now - std::exchange(updatedAt_, now);
    const int due = stage_ == Stage::running ? clock_.advance(seconds) : 0;
    lobby_.receive(static_cast<double>(step_.value + due) + clock_.fraction());
    lobby_.review();
    try {
      if (stage_ != Stage::ended) play(due);
    } catch (const Error& failure) {
      stage_ = Stage::ended;
      lobby_.closeAll(Farewell::failed, failure.what());
      throw;
    }
    for (auto& [connection, session] : lobby_.sessions) session.flush(due > 0);
  }

  double untilNextStep() const { return (1.0 - clock_.fraction()) / world_->stepRate(); }

  void end() {
    if (std::exchange(stage_, Stage::ended) == Stage::ended) return;
    sendStates([](const Session& session) {
      return session.stage() == Session::Stage::outOfStep || session.hasAskedForState;
    });
    lobby_.closeAll(Farewell::over, {});
  }

  bool isOver() const { return stage_ == Stage::ended && lobby_.sessions.empty(); }

  net::ServerStats stats;

 private:
  enum class Stage : std::uint8_t { waiting, running, ended };

  /// Making states takes at most this share of the server's time.
  static constexpr double shareForStates = 0.05;

  void play(int due) {
    noticeChanges();
    if (stage_ == Stage::waiting && lobby_.presentPlayers() >= options_.players) stage_ = Stage::running;
    const auto isAtEnd = [&] { return stage_ == Stage::running && options_.lastStep && step_ >= *options_.lastStep; };
    for (; due > 0 && stage_ == Stage::running && !isAtEnd(); --due) step();
    if (isAtEnd()) return end();
    if (transport_->now() >= nextStatesAt_) sendStates(&Session::isOwedState);
  }

  /// Of the host's, other than by commands.
  void noticeChanges() {
    if (world_->now() != step_) throw Error("a server's world was stepped, reset or restored by something else");
    if (std::exchange(hash_, world_->hash()) == world_->hash()) return;
    feed_->changed();
    for (auto& [connection, session] : lobby_.sessions) session.breakOff();
  }

  void step() {
    lobby_.seatPlayers();
    inputs_.clear();
    for (auto& [seat, place] : lobby_.places) {
      const std::string_view input = place.hasJoined ? place.take(step_ + 1) : "";
      if (!input.empty()) inputs_.push_back({seat, input});
    }
    const std::vector<GuardedStep::Culprit> culprits = guard_.take(inputs_);
    step_ = world_->now();
    hash_ = world_->hash();

    packedInputs_.clear();
    for (const auto& [seat, input] : inputs_) appendSeatInput(packedInputs_, seat, input);
    feed_->stepped(packedInputs_);
    for (const auto& [seat, failure] : culprits) lobby_.expel(seat, "its input would have failed " + failure);
    lobby_.followWorld();
    for (auto& [connection, session] : lobby_.sessions) session.sendStep(*feed_, step_);
    if (options_.onStep) options_.onStep();
    noticeChanges();
  }

  template <class IsOwed>
  void sendStates(IsOwed isOwed) {
    const double start = transport_->now();
    for (auto& [connection, session] : lobby_.sessions) {
      if (session.stage() == Session::Stage::closing || !std::invoke(isOwed, session)) continue;
      session.sendState(*feed_, step_);
      ++stats.states;
      nextStatesAt_ = start + (transport_->now() - start) / shareForStates;
    }
  }

  World* world_;
  net::Transport* transport_;
  net::ServerOptions options_;
  Lobby lobby_;
  std::unique_ptr<Feed> feed_;
  GuardedStep guard_;
  Clock clock_;
  Stage stage_ = Stage::waiting;
  Step step_;
  std::uint64_t hash_;
  double updatedAt_ = 0;
  double nextStatesAt_ = transport_->now();
  std::vector<GuardedStep::SeatInput> inputs_;
  std::string packedInputs_;
};

}  // namespace troupe::detail

namespace troupe::net {

Server::Server(World& world, Transport& transport, ServerOptions options)
    : match_(std::make_unique<detail::MatchServer>(world, transport, std::move(options))) {}
Server::Server(Server&& other) noexcept = default;
Server& Server::operator=(Server&& other) noexcept = default;
Server::~Server() = default;

void Server::update() { match_->update(); }
double Server::untilNextStep() const { return match_->untilNextStep(); }
void Server::end() { match_->end(); }
bool Server::isOver() const { return match_->isOver(); }
const ServerStats& Server::stats() const { return match_->stats; }

}  // namespace troupe::net
