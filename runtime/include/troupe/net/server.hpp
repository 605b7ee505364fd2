#pragma once

#include <functional>
#include <memory>
#include <string>
#include <troupe/net/transport.hpp>
#include <troupe/world/world.hpp>

namespace troupe::detail {
class MatchServer;
}

namespace troupe::net {

/// How to host a match.
struct ServerOptions {
  int players = 1;               ///< It starts once so many are ready. More can join later, while seats are free.
  std::optional<Step> lastStep;  ///< Without one, it goes on until `end`.
  /// Takes a step in place of `World::step`, as a Recorder does. If the step fails, it may be taken again.
  std::function<void()> step;
  /// After each step, when it is final.
  std::function<void()> onStep;
  /// A line for a log, when a client comes or goes, is refused, or reports a desync.
  std::function<void(const std::string&)> onNotice;
};

/// What a server has counted.
struct ServerStats {
  std::int64_t inputs = 0;      ///< A player sends one for each step, even if it changes nothing.
  std::int64_t lateInputs = 0;  ///< Those that came after their step.
  std::int64_t states = 0;      ///< How often a client was sent the whole state.
};

/// Steps a world in real time with the inputs of its clients, and tells them what each step was given. It waits for
/// nobody. Commands that the host submits to the world reach the clients too, and a `leave` sends that seat's client
/// away.
class Server {
 public:
  /// Both must outlive it, and nothing else may step the world. Throws if the game has fewer seats than `players`.
  Server(World& world, Transport& transport, ServerOptions options = {});
  Server(Server&& other) noexcept;
  Server& operator=(Server&& other) noexcept;
  ~Server();

  /// Takes what has arrived, runs the steps that are due, and sends. Call it when a packet arrives and when a step is
  /// due. A step that fails ends the match, and its StepError is thrown once.
  void update();

  /// The seconds from the last `update` until the next step is due.
  double untilNextStep() const;

  /// Takes no more steps. Go on calling `update` until `isOver`, so that the clients learn of it.
  void end();
  bool isOver() const;

  const ServerStats& stats() const;

 private:
  std::unique_ptr<detail::MatchServer> match_;
};

}  // namespace troupe::net
