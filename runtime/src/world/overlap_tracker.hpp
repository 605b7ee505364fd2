#pragma once

#include "world/signals.hpp"
#include "world/timeline.hpp"
#include "world/volume_index.hpp"

namespace troupe::detail {

/// Owns the open overlaps, and reports them as they begin and end.
class OverlapTracker {
 public:
  OverlapTracker(State& state, const Game& game, const Timeline& timeline, Actors& actors, const Seats& seats,
                 EventLog& events, HookCalls& hooks, Signals& signals);

  /// A pawn overlaps the volumes on its way, however fast it goes: from where it is first noted in a step, to where it
  /// is followed. It is noted before phase 4, and before phase 6 if a tick has possessed it.
  void notePawns();
  void followPawns();
  /// The actor has not passed through the space between where it was and where it is.
  void teleported(ActorId actor);
  /// Its overlaps end at the next update, and those that still hold begin again.
  void restart(ActorId actor) { restarts_.add({actor}); }

  /// Phase 9: all ends, then all beginnings.
  void update();
  /// Phase 11: ends the overlaps of a destroyed actor.
  void endAllOf(ActorId actor);
  /// Phase 11: forgets the pairs that ended there, or that never began.
  void dropClosed();

  /// The living actor after `last` among those that `actor` overlaps.
  Location nextOf(ActorId actor, ActorId last);

  /// When two actors began to overlap, if they do.
  std::optional<Step> since(ActorId a, ActorId b) const;
  Location nextVolumeAt(Vec3 point, const ClassInfo* base, ActorId last) { return index_.nextAt(point, base, last); }

  /// To be called when the state has been replaced.
  void restored();
  /// Whether the pairs are in order, and of actors that exist.
  bool sound() const;

 private:
  /// A pair, as seen from either side.
  struct Side {
    ActorId actor;
    ActorId other;
    Row pair;
  };

  struct Way {
    ActorId pawn;
    Vec3 from;
    Vec3 to;
  };
  struct Restart {
    ActorId actor;
  };
  enum class Change { begin, end };

  void findPairs();
  void findLasting();
  void report(OverlapPair pair, Change change);
  void close(Row pair);
  void pairsChanged();
  std::span<const Side> sidesOf(ActorId actor);

  const Game* game_;
  const Timeline* timeline_;
  Actors* actors_;
  const Seats* seats_;
  EventLog* events_;
  HookCalls* hooks_;
  Signals* signals_;
  Records<OverlapPair> pairs_;  ///< Ascending.
  Records<Restart> restarts_;
  List<Way, maxSeats> ways_;  ///< Of this step.
  VolumeIndex index_;
  bool mustSearch_ = false;
  std::vector<OverlapPair> candidates_, found_, lasting_, ended_, begun_;
  std::vector<ActorId> restarted_;
  std::vector<bool> closed_;  ///< For each pair; empty while none is.
  std::vector<Side> sides_;
  bool sidesAreStale_ = false;
};

}  // namespace troupe::detail
