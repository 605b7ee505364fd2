#pragma once

#include "net/channel.hpp"
#include "net/server/feed.hpp"
#include "net/server/place.hpp"

namespace troupe::detail {

/// One connection, as the server knows it: what it has been told, and what it is owed.
class Session {
 public:
  enum class Stage : std::uint8_t {
    greeting,
    outOfStep,
    inStep,
    closing,
  };

  Session(net::Transport& transport, net::ConnectionId connection);

  /// Whether it may send another packet just now.
  bool admitsPacket() { return packets_.allows(transport_->now()); }

  /// A spectator has no place.
  void welcome(Place* own);

  /// Reads the step that an input is for. `arrival` is the server's time, in steps.
  Step timeInput(ByteReader& in, double arrival, int stepRate);

  /// Sends it no more steps until it has been sent the state.
  void breakOff();
  bool isOwedState() const;
  void sendState(Feed& feed, Step now);
  void sendStep(Feed& feed, Step now);

  bool isAway() const { return channel.sinceProgress() > awaySeconds; }
  void flush(bool afterStep);

  /// Says why, and takes nothing more from it.
  void close(Farewell farewell, std::string_view reason);
  bool isDone() const;

  Stage stage() const { return stage_; }

  Channel channel;
  Place* place = nullptr;
  bool isReady = false;
  bool hasAskedForState = false;

 private:
  /// How early the inputs have come that the client has not yet been told of, in seconds.
  struct Timing {
    Step first;
    double since;
    double worst;
    double best;
  };

  void appendLag(Step now);
  void sendTiming();

  net::Transport* transport_;
  RateLimit packets_;
  Stage stage_ = Stage::greeting;
  double since_;  ///< When it connected, or began to close.
  Viewpoint viewpoint_;
  std::optional<double> stateSentAt_;
  std::size_t largestBytes_ = 0;
  Step lastInput_;
  std::optional<Timing> timing_;
  std::string head_;
};

}  // namespace troupe::detail
