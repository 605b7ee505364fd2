#pragma once

#include "actors/actors.hpp"
#include "actors/seats.hpp"
#include "space/colliders.hpp"

namespace troupe::detail {

/// An actor's move in one step, taken as a straight line.
struct Way {
  Location actor;
  Pose from;
  Vec3 to;

  ActorId id() const { return actor.id(); }
  Vec3 move() const { return to - from.position; }
};

/// Finds the ways of the pawns, and of the visitors and volumes that move by their velocity, that are too long for the
/// actor's own shapes to cover. Nothing of it outlasts a step but copies of columns.
class Ways {
 public:
  Ways(Actors& actors, const Seats& seats, const Colliders& colliders)
      : actors_(&actors), seats_(&seats), colliders_(&colliders) {}
  /// Once every class that moves has said so.
  void prepare();

  /// Ways begin where their actors are now.
  void begin();
  /// So do those of the pawns that seats have been given since.
  void notePawns();
  /// They end where their actors are now.
  void end();
  /// Its way begins anew, or is forgotten if it has ended.
  void teleported(Location actor);

  /// In spawn order. It holds until `clear`.
  std::span<const Way> all();
  void clear();

 private:
  /// The actors of one class that moves.
  struct Movers {
    struct Start {
      Pose pose;
      std::optional<float> shortestWay;  ///< Nothing until it is needed.
    };

    ActorTable* table;
    MarkReader moves;
    MarkReader sizeChanges;
    std::vector<ColumnIndex> sizes;
    std::vector<Start> starts;  ///< For each row.
  };

  Movers* moversOf(Location actor);
  static void noteStarts(Movers& movers, Row block);
  void findWays(Movers& movers, Row block);

  Actors* actors_;
  const Seats* seats_;
  const Colliders* colliders_;
  std::vector<Movers> movers_;
  List<Way, maxSeats> pawns_;  ///< Those that are not among the movers, until the ways end.
  std::vector<Way> ways_;
  std::vector<ActorId> forgotten_;
};

}  // namespace troupe::detail
