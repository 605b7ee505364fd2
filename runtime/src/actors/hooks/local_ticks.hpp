#pragma once

#include "actors/actors.hpp"
#include "actors/hooks/hook_calls.hpp"
#include "actors/seats.hpp"

namespace troupe::detail {

/// Runs `tickLocal`. No order can be observed, so it goes block by block, on any thread, and digests each block while
/// that is in the cache.
class LocalTicks final : public Feature {
 public:
  LocalTicks(const Game& game, State& state, Actors& actors, const Seats& seats, Globals& globals, HookCalls& hooks);

  void prepare() override;
  void step(Phase phase) override;
  bool isNeeded() const override;

  /// While phases are timed, the digests are left to the phase that they belong to.
  bool defersDigests = false;
  /// The table whose loop this thread is running, so that a crash can name it.
  static inline thread_local const ActorTable* runningOnThisThread = nullptr;

 private:
  struct Class {
    std::vector<State::Entry*> written;
    bool learnsNames = false;  ///< It may write to the lexicon, which only one thread can.
  };

  /// Some blocks of a table.
  struct Stretch {
    ActorTable* table;
    Row first;
  };

  bool digestsAtOnce(const ActorTable& table) const { return !defersDigests && table.allowance.ending == 0; }
  void tickAll(bool learnsNames, const LocalContext& context);
  void tick(Stretch stretch, const LocalContext& context) const;
  void tickBlock(ActorTable& table, Row block, const LocalContext& context) const;
  void tickRows(ActorTable& table, Rows playing, const LocalContext& context) const;
  void noteWrites(ActorTable& table);

  const Game* game_;
  State* state_;
  Actors* actors_;
  const Seats* seats_;
  Globals* globals_;
  HookCalls* hooks_;
  std::vector<Class> classes_;  ///< For each table.
  bool anyLearnsNames_ = false;
  std::vector<Stretch> stretches_;
  Workers::Order order_ = Workers::Order::forward;
};

}  // namespace troupe::detail
