#pragma once

#include <optional>
#include <troupe/net/client.hpp>

#include "net/input_queue.hpp"

namespace troupe::detail {

/// What the client shares with its playback.
struct ClientParts {
  World& world;
  net::Transport& transport;
  const net::ClientOptions& options;
  net::ClientStats& stats;
  InputQueue& pending;  ///< The seat's own inputs.
  const std::optional<Seat>& seat;
};

/// Makes a client's world show what the server's Feed tells. Bytes that make no sense throw an InputError.
class Playback {
 public:
  virtual ~Playback() = default;

  /// With each comes the step up to which the server has carried out the seat's inputs.
  virtual void takeState(Step step, Step taken, std::string_view bytes) = 0;
  virtual void takeStep(Step taken, std::string_view bytes) = 0;

  /// The latest step that it has been told of.
  virtual Step known() const = 0;

  /// How many steps beyond that it can afford to show.
  virtual std::int64_t reach() const { return 0; }

  /// It may get less far, so that a slow client stays in touch.
  virtual void advanceTo(Step step) = 0;

  /// Brings the world to just the known step. Returns false if that takes another call.
  virtual bool finish() = 0;

  /// If it needs the whole state: the step of the desync, or step 0 if it has only fallen behind.
  virtual std::optional<Step> needsState() const { return std::nullopt; }
};

}  // namespace troupe::detail
