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
  Ticks(Actors& actors, const Seats& seats, Globals& globals, HookCalls& hooks)
      : Feature({Phase::tickLocal, Phase::tick}),
        actors_(&actors),
        seats_(&seats),
        globals_(&globals),
        hooks_(&hooks),
        context_(&hooks.context()) {}

  void step(Phase phase) override;

 private:
  struct Call {
    Hook<void> tick;
    ActorTable* table;
    Row row;
  };

  /// Table by table, since no order can be observed.
  void tickLocal(Profiler* profiler);
  /// In spawn order.
  void tick();
  /// The same, with each class timed.
  void tickTimed(Profiler& profiler);
  void updateCalls();

  Actors* actors_;
  const Seats* seats_;
  Globals* globals_;
  HookCalls* hooks_;
  Context* context_;
  std::vector<Call> calls_;
  ActorId firstUnlisted_;
  std::uint64_t arrangement_ = 0;  ///< The sum of those of the ticking tables, when the calls were listed.
};

}  // namespace troupe::detail
