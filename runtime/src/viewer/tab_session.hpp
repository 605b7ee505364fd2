#pragma once

#include <memory>
#include <optional>
#include <troupe/world/command.hpp>

#include "viewer/asset_files.hpp"
#include "viewer/live_packets.hpp"
#include "viewer/tab.hpp"

namespace troupe::detail {

/// A tab as the game knows it: its seat, and what it has been told.
class TabSession {
 public:
  /// Until it has a seat, it only watches.
  explicit TabSession(std::shared_ptr<Tab> tab) : tab_(std::move(tab)) {}

  std::optional<Seat> seat() const { return seat_; }
  void setSeat(std::optional<Seat> seat);

  bool hasLeft() const { return !tab_->isOpen(); }
  const std::string& token() const { return tab_->token; }

  /// Goes on in the tab that a reload has made.
  void moveTo(std::shared_ptr<Tab> tab);

  /// What it has asked of its seat since the last call. Any other message is dropped, with a warning.
  std::vector<Command> takeCommands(const Warn& warn);

  /// Makes the next `greet` send again.
  void forgetGreeting() { isGreeted_ = false; }

  /// Sends the keys of `Greeting` in viewer/src/data/setting.ts, unless it has them or is behind.
  void greet(const Value& greeting);

  /// Unless it is behind.
  void warn(const std::string& warning);

  /// Sends the latest step. If it is behind, it misses that, and later gets everything.
  void show(LivePackets& packets);

  bool wantsRestart = false;
  std::optional<double> leftAt;  ///< In seconds, once that has been noticed.

 private:
  std::optional<Command> read(std::string message);

  std::shared_ptr<Tab> tab_;
  std::optional<Seat> seat_;
  ActorId inspected_;
  bool isGreeted_ = false;
  bool hasLatest_ = false;
};

/// Stops the seat's `move`, and releases its buttons.
Command lettingGo(Seat seat, const World& world);

}  // namespace troupe::detail
