#pragma once

#include "actors/actors.hpp"
#include "actors/feature.hpp"
#include "actors/hooks/hook_calls.hpp"
#include "actors/hooks/profiler.hpp"
#include "actors/seats.hpp"

namespace troupe::detail {

/// Runs the two kinds of tick.
class Ticks final : public Feature {
 public:
  Ticks(Actors& actors, const Seats& seats, Globals& globals, HookCalls& hooks);

  void step(Phase phase) override;

  /// An actor without the hook never ticks.
  bool isTicking(Location actor) const;
  void setTicking(Location actor, bool ticking);

 private:
  struct Call {
    Hook<void> tick;
    ActorTable* table;
    Row row;

    ActorId id() const { return Location{table, row}.id(); }
  };

  /// Table by table, since no order can be observed.
  void tickLocal(Profiler* profiler);
  /// In spawn order.
  void tick();
  /// The same, with each class timed.
  void tickTimed(Profiler& profiler);
  void updateCalls();
  void takeInSwitches();

  Actors* actors_;
  const Seats* seats_;
  Globals* globals_;
  HookCalls* hooks_;
  Context* context_;
  std::vector<Call> calls_;
  std::vector<std::optional<Column<bool>>> ticking_;  ///< For each table.
  std::vector<ActorId> switched_;                     ///< On or off, since the calls were last brought up to date.
  std::vector<Call> merged_;
  ActorId firstUnlisted_;
  std::uint64_t arrangement_ = 0;  ///< The sum of those of the ticking tables, when the calls were listed.
};

}  // namespace troupe::detail
