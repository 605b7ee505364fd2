#pragma once

#include "world/actors.hpp"
#include "world/profiler.hpp"
#include "world/seats.hpp"

namespace troupe::detail {

/// Runs the two kinds of tick.
class Ticks {
 public:
  Ticks(Actors& actors, const Seats& seats, Globals& globals, Context& context)
      : actors_(&actors), seats_(&seats), globals_(&globals), context_(&context) {}

  /// Phase 4: table by table, since no order can be observed.
  void tickLocal(Profiler* profiler);
  /// Phase 5: in spawn order.
  void tick();
  /// The same, with each run timed.
  void tickTimed(Profiler& profiler);

 private:
  /// Actors of one class with no other ticking actor between them in spawn order.
  struct Run {
    decltype(Hooks::tick) loop;  ///< At hand, so that a mispredicted call is found out early.
    ActorTable* table;
    Rows rows;
  };

  void updateRuns();

  Actors* actors_;
  const Seats* seats_;
  Globals* globals_;
  Context* context_;
  std::vector<Run> runs_;
  ActorId firstUnlisted_;
  std::uint64_t arrangement_ = 0;  ///< The sum of those of the ticking tables, when the runs were made.
};

}  // namespace troupe::detail
