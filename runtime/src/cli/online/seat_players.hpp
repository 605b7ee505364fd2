#pragma once

#include <memory>
#include <troupe/io/script.hpp>
#include <troupe/net/client.hpp>

#include "cli/online/online_options.hpp"

namespace troupe::detail {

/// Whoever plays a client's seat. Each is given that client, which must outlive it.
class SeatPlayer {
 public:
  virtual ~SeatPlayer() = default;

  /// Before each update of the client.
  virtual void attend() {}
  virtual bool isReady() const { return true; }

  /// Adds to the client's input, which is about to be sent for this step.
  virtual void play(Step /*step*/) {}

  /// The client's world shows a new step.
  virtual void see() {}

  /// Has the options call the player that will be there by then.
  static void connect(net::ClientOptions& options, const std::unique_ptr<SeatPlayer>& player);
};

/// Of the script, it plays the inputs, presses and messages that come after the step at which it joins.
std::unique_ptr<SeatPlayer> scriptedPlayer(net::Client& client, const Script& script, Report& report);

std::unique_ptr<SeatPlayer> botPlayer(net::Client& client, std::uint64_t seed);

/// It changes its `move` four times a second, and holds, releases or presses some button twice a second.
std::unique_ptr<SeatPlayer> randomPlayer(net::Client& client, std::uint64_t seed);

/// A person, in the browser page. It is ready once a tab is open.
std::unique_ptr<SeatPlayer> pagePlayer(net::Client& client, const JoinOptions& options, Report& report);

}  // namespace troupe::detail
