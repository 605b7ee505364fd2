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
  /// The same, with each class timed.
  void tickTimed(Profiler& profiler);

 private:
  struct Call {
    Hook<void> tick;
    ActorTable* table;
    Row row;
  };

  void updateCalls();

  Actors* actors_;
  const Seats* seats_;
  Globals* globals_;
  Context* context_;
  std::vector<Call> calls_;
  ActorId firstUnlisted_;
  std::uint64_t arrangement_ = 0;  ///< The sum of those of the ticking tables, when the calls were listed.
};

}  // namespace troupe::detail
