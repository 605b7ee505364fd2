#pragma once

#include <array>
#include <map>
#include <troupe/troupe.hpp>

/// What one player does in one step.
struct Controls {
  troupe::Step step;
  troupe::Seat seat;
  troupe::Vec2 move;
  bool jump = false;
};

/// One machine's copy of the game.
class Peer {
 public:
  /// Input may be at most this many steps late.
  static constexpr int window = 16;

  explicit Peer(const troupe::Game& game);

  /// Takes input, its own or another's, for a step that is past or still to come.
  void receive(const Controls& controls);
  /// Runs again the steps for which input has come since, if there are any.
  void catchUp();
  /// Catches up, and runs one new step.
  void advance();

  const troupe::World& world() const { return world_; }
  int rollbacks() const { return rollbacks_; }

 private:
  troupe::Snapshot& snapshotOf(troupe::Step step) { return snapshots_[step.value % window]; }
  void prepareStep();

  troupe::World world_;
  std::array<troupe::Snapshot, window> snapshots_;
  std::map<std::pair<troupe::Step, troupe::Seat>, Controls> inputs_;
  std::optional<troupe::Step> firstWrong_;
  int rollbacks_ = 0;
};
