#pragma once

#include "actors/feature.hpp"
#include "actors/signals.hpp"
#include "actors/timeline.hpp"
#include "space/volume_index.hpp"

namespace troupe::detail {

/// Owns the open overlaps, and reports them as they begin and end.
class OverlapTracker final : public Feature {
 public:
  OverlapTracker(State& state, const Game& game, const Timeline& timeline, Actors& actors, const Seats& seats,
                 const Colliders& colliders, EventLog& events, HookCalls& hooks, Signals& signals);

  /// Its overlaps end at the next update, and those that still hold begin again.
  void restart(ActorId actor) { restarts_.add({actor}); }

  /// The living actor after `last` among those that `actor` overlaps.
  Location nextOf(ActorId actor, ActorId last);

  /// When two actors began to overlap, if they do.
  std::optional<Step> since(ActorId a, ActorId b) const;
  Location nextVolumeAt(Vec3 point, const ClassInfo* base, ActorId last) { return index_.nextAt(point, base, last); }

  void prepare() override;
  void step(Phase phase) override;
  bool isNeeded() const override {
    return index_.hasHadVolumes() || pairs_.wasUsed() || restarts_.wasUsed() || passes_.wasUsed();
  }
  void teleported(Location actor) override { ways_.teleported(actor); }
  /// Ends the actor's overlaps.
  void ending(Location actor) override;
  /// Forgets the pairs that have ended so, or that never began.
  void release(std::span<const ActorId> gone) override;
  void restored() override;
  std::string_view findFault() override;

 private:
  /// A pair, as seen from either side.
  struct Side {
    ActorId actor;
    ActorId other;
    Row pair;
  };

  /// An open pair that touched only on the way. It ends in the next step, even if it then begins again.
  struct Pass {
    ActorId volume;
    ActorId visitor;

    auto operator<=>(const Pass&) const = default;
  };
  struct Restart {
    ActorId actor;
  };
  enum class Change { begin, end };

  /// Reports all ends, and then all beginnings.
  void update();
  void findPairs();
  void findPasses();
  bool isPass(ActorId a, ActorId b) const;
  void findLasting();
  void report(OverlapPair pair, Change change);
  void close(Row pair);
  void pairsChanged();
  std::span<const Side> sidesOf(ActorId actor);

  const Game* game_;
  const Timeline* timeline_;
  Actors* actors_;
  EventLog* events_;
  HookCalls* hooks_;
  Signals* signals_;
  Records<OverlapPair> pairs_;  ///< Ascending.
  Records<Restart> restarts_;
  Records<Pass> passes_;  ///< Ascending.
  Ways ways_;
  VolumeIndex index_;
  bool mustSearch_ = false;
  std::vector<OverlapPair> candidates_, found_, lasting_, ended_, begun_;
  std::vector<OverlapPair> crossed_;
  std::vector<Pass> newPasses_;
  std::vector<ActorId> restarted_;
  std::vector<bool> closed_;  ///< For each pair; empty while none is.
  std::vector<Side> sides_;
  bool sidesAreStale_ = false;
};

}  // namespace troupe::detail
