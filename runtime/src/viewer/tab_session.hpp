#pragma once

#include <troupe/world/command.hpp>

#include "viewer/asset_files.hpp"
#include "viewer/live_packets.hpp"
#include "viewer/tab.hpp"

namespace troupe::detail {

/// A tab as the game knows it: its seat, and what it has been told.
class TabSession {
 public:
  /// Without a seat it only watches.
  TabSession(std::shared_ptr<Tab> tab, std::optional<Seat> seat) : tab_(std::move(tab)), seat_(seat) {}

  std::optional<Seat> seat() const { return seat_; }
  void setSeat(std::optional<Seat> seat) { seat_ = seat; }
  bool hasLeft() const { return !tab_->isOpen(); }

  /// What it has asked of its seat since the last call. Any other message is dropped, with a warning.
  std::vector<Command> takeCommands(const Warn& warn);

  /// Makes the next `greet` send again.
  void forgetGreeting() { isGreeted_ = false; }
  /// Sends the keys of `Greeting` in viewer/src/data/setting.ts, unless it has them or is behind.
  void greet(const Value& greeting);
  /// Sends the latest step. If it is behind, it misses that, and later gets everything.
  void show(LivePackets& packets);

 private:
  std::optional<Command> read(std::string message);

  std::shared_ptr<Tab> tab_;
  std::optional<Seat> seat_;
  ActorId inspected_;
  bool isGreeted_ = false;
  bool hasLatest_ = false;
};

}  // namespace troupe::detail
