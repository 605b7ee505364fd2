#pragma once

#include "world/attachments.hpp"
#include "world/lifecycle.hpp"
#include "world/looks.hpp"
#include "world/overlap_tracker.hpp"
#include "world/seats.hpp"

namespace troupe::detail {

/// Phase 11: sees destroyed actors out, and removes them.
class Destruction {
 public:
  Destruction(Actors& actors, EventLog& events, HookCalls& hooks, Lifecycle& lifecycle, Signals& signals,
              OverlapTracker& overlaps, Attachments& attachments, Seats& seats, Looks& looks)
      : actors_(&actors),
        events_(&events),
        hooks_(&hooks),
        lifecycle_(&lifecycle),
        signals_(&signals),
        overlaps_(&overlaps),
        attachments_(&attachments),
        seats_(&seats),
        looks_(&looks) {}

  void run();

 private:
  void endPlay(const Lifecycle::Ending& ending);
  void closeGaps(ActorTable& table);

  Actors* actors_;
  EventLog* events_;
  HookCalls* hooks_;
  Lifecycle* lifecycle_;
  Signals* signals_;
  OverlapTracker* overlaps_;
  Attachments* attachments_;
  Seats* seats_;
  Looks* looks_;
  std::vector<Lifecycle::Ending> round_;
  std::vector<ActorId> gone_;
  std::vector<Row> gaps_;
};

}  // namespace troupe::detail
