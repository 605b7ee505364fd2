#pragma once

#include <functional>
#include <memory>
#include <string>
#include <troupe/net/desync.hpp>
#include <troupe/net/transport.hpp>
#include <troupe/world/packed_input.hpp>

namespace troupe::detail {
class MatchClient;
}

namespace troupe::net {

/// A secret that stands for one player, as 32 hexadecimal digits.
std::string newTicket();

/// How to take part in a match. The callbacks are called from `Client::update`.
struct ClientOptions {
  std::string ticket = newTicket();  ///< With the ticket of a seat that is being kept, it gets that seat.
  bool watch = false;                ///< Take no seat.
  double maxPrediction = 0.5;        ///< The most seconds that the world runs ahead of the server's word.

  /// Whether the player can begin, if that is not at once. Until then its seat does not join.
  std::function<bool()> isReady;
  /// Just before the input for this step is sent. Steps can be passed over.
  std::function<void(Step)> onInput;
  /// The world shows a new step, so this is the time to read a frame.
  std::function<void()> onStep;
  /// The server has confirmed a step, and this was its hash here too. Steps can be passed over.
  std::function<void(Step, std::uint64_t)> onConfirmed;
  /// By then it has been mended.
  std::function<void(const Desync&)> onDesync;
};

/// What a client has counted, and how it is doing now.
struct ClientStats {
  std::int64_t rollbacks = 0;
  std::int64_t rerunSteps = 0;
  std::int64_t desyncs = 0;
  std::int64_t states = 0;      ///< How often it was sent the whole state.
  std::int64_t prediction = 0;  ///< The steps by which the world is ahead of the server's word.
  std::int64_t inputDelay = 0;  ///< The steps until the world shows a new input.
  double roundTrip = 0;         ///< In seconds.
};

/// One player's or spectator's side of a match. It has a world of its own, which it keeps in step with the server's.
class Client {
 public:
  enum class Status : std::uint8_t {
    connecting,
    waiting,  ///< For the match to start.
    playing,
    // The rest are final.
    ended,    ///< The world is at the match's last step, unless this client has left.
    refused,  ///< Not admitted, or sent away.
    lost,     ///< The server has not answered, or not with sense.
    failed,   ///< A step has failed on the server.
  };

  /// The transport must outlive it.
  Client(const Game& game, Transport& transport, ClientOptions options = {});
  Client(Client&& other) noexcept;
  Client& operator=(Client&& other) noexcept;
  ~Client();

  /// Takes what has arrived, corrects the world, runs the steps that are due, and sends. Call it at least once for
  /// each picture that is drawn.
  void update();

  /// What the player does. It goes out with the next step, and setting an input to the value that it has costs nothing.
  PackedInput& input();

  /// It is for reading. Whatever changes it makes a desync.
  World& world();

  /// Nothing for a spectator, and while connecting.
  std::optional<Seat> seat() const;

  /// How far the time is on its way to the next step, from 0 to 1: what `FrameActor::at` takes.
  float fraction() const;

  /// Sends its last input, and gives up the seat. Without this, the server keeps it for 30 s.
  void leave();

  Status status() const;
  bool isOver() const { return status() >= Status::ended; }
  /// Why it was refused, is lost or has failed.
  const std::string& reason() const;

  const ClientStats& stats() const;

 private:
  std::unique_ptr<detail::MatchClient> match_;
};

}  // namespace troupe::net
