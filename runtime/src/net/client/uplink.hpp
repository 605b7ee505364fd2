#pragma once

#include <optional>
#include <troupe/net/client.hpp>

#include "net/channel.hpp"
#include "net/input_queue.hpp"

namespace troupe::detail {

/// A client's way to the server. When one connection has gone silent, it opens another and says hello again.
class Uplink {
 public:
  Uplink(const Game& game, net::Transport& transport, const net::ClientOptions& options);

  /// Counts the time as silence until something is received, and opens another connection if that has gone on too long.
  void pass(double seconds);
  double silence() const { return silence_; }

  /// The next message, from the packets that are waiting. Throws an InputError if one makes no sense.
  std::optional<Channel::Message> receive();

  /// Says that the seat can join, and repeats the inputs that an earlier connection may have lost.
  void sendReady(const InputQueue& pending);
  void sendInput(Step step, std::string_view input);
  void askForState(Step desync);

  void flush(bool afterInput);

  /// Sends what there is several times, as nobody will be there to repeat it.
  void sayGoodbye(bool leaves);

  double roundTrip() const { return channel_->roundTrip(); }

  /// How far the present connection has got.
  struct Progress {
    bool isWelcome = false;
    bool hasState = false;
    bool isReady = false;
    bool hasAskedForState = false;
    Step lastInput;
  } progress;

  std::uint64_t holder = 0;  ///< Its number among those that have held its ticket, once it has been told.

 private:
  void connect(net::ConnectionId connection);

  net::Transport* transport_;
  std::string hello_;  ///< The parts before and after `holder`.
  std::string build_;
  std::optional<Channel> channel_;
  double silence_ = 0;
  double reconnectAt_ = 0;  ///< In seconds of silence.
  std::string head_;
};

}  // namespace troupe::detail
