#pragma once

#include "actors/actor_table.hpp"
#include "core/bounds_tree.hpp"
#include "space/column_copy.hpp"

namespace troupe::detail {

/// Says which characters need a turn. After a turn that changed nothing a character sleeps, since the next would change
/// nothing either, until its own row or something that it looked at changes. So it is only a cache: to wake one that
/// could have slept alters no result.
class CharacterTurns {
 public:
  /// Once the table has all its columns.
  void add(ActorTable& table);

  /// Calls `take(actor)` in spawn order for those that are awake, or are woken before their turn. Each call returns
  /// bounds around what the character looked at, if it looked at anything.
  template <class Take>
  void run(Take take) {
    beginRound();
    while (const Location actor = beginTurn()) endTurn(actor, take(actor));
  }

  /// Wakes those that looked at anything within the bounds.
  void wakeNear(const Bounds& bounds);
  /// Does nothing for an actor that is no character.
  void wake(Location actor);
  /// Only between rounds, or after one that failed.
  void wakeAll();
  /// These actors are about to be removed. Those whose rows then move can sleep on.
  void release(std::span<const ActorId> gone);

 private:
  struct Bed {
    bool asleep = false;
    std::optional<BoundsTree::Leaf> leaf;
  };

  /// The characters of one class.
  struct Dormitory {
    ActorTable* table;
    MarkReader changes;     ///< Since the last round began.
    MarkReader turnWrites;  ///< Since the last turn began.
    std::vector<std::pair<ColumnIndex, ColumnCopy>> watched;
    std::vector<Bed> beds;  ///< For each row. If another actor moves into the row, its id is a change.
    BoundsTree seen;        ///< By those that sleep. Its items are rows.
  };

  struct Turn {
    ActorId id;
    Location actor;
  };

  Dormitory* dormitoryOf(Location actor);
  void fitBeds(Dormitory& dormitory, Row rows);
  void wakeChanged(Dormitory& dormitory);
  void removeBeds(Dormitory& dormitory, std::span<const Row> gaps);
  void wake(Dormitory& dormitory, Row row);
  void enqueue(Location actor);

  void beginRound();
  Location beginTurn();
  void endTurn(Location actor, const std::optional<Bounds>& seen);

  std::vector<Dormitory> dormitories_;
  std::vector<Turn> due_;           ///< In this round: a heap, with the lowest id on top.
  std::vector<Location> later_;     ///< Those for the next round.
  std::optional<ActorId> current_;  ///< Nothing between rounds.
  std::vector<Row> woken_;
  std::vector<Row> gaps_;
};

}  // namespace troupe::detail
