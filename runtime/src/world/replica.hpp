#pragma once

#include "world/feeds.hpp"
#include "world/looks.hpp"
#include "world/seats.hpp"
#include "world/timeline.hpp"

namespace troupe::detail {

/// What an encoded frame says, with each value sound by itself. Its names borrow from the bytes.
struct FrameUpdate {
  struct Change {
    ActorId id;
    Name actorClass;  ///< Empty, unless the actor is new.
    Name name;
    std::optional<Transform> transform;
    bool teleported = false;
    std::optional<std::vector<Look>> looks;
  };

  Step step;
  std::uint64_t number = 0;
  bool full = false;
  std::vector<ActorId> despawns;
  std::vector<Change> changes;
  std::vector<Cue> cues;
  std::optional<SeatView> seat;
};

/// Keeps a client world in step with the frames that it is given.
class Replica {
 public:
  Replica(const Game& game, Timeline& timeline, Actors& actors, Seats& seats, Looks& looks, Feeds& feeds)
      : game_(&game), timeline_(&timeline), actors_(&actors), seats_(&seats), looks_(&looks), feeds_(&feeds) {}

  /// Throws an InputError unless the update fits this game and, if it is not full, what the world shows now.
  void check(const FrameUpdate& update) const;
  /// For a full update, the world must be empty.
  void apply(FrameUpdate update);

  /// The view of its own seat, without messages.
  const std::optional<SeatView>& seat() const { return seat_; }
  /// To be called when the state has been replaced.
  void restored();

 private:
  void checkChanges(const FrameUpdate& update) const;
  void despawn(std::span<const ActorId> gone);
  void change(FrameUpdate::Change& change);
  void showSeat(std::optional<SeatView> view);

  const Game* game_;
  Timeline* timeline_;
  Actors* actors_;
  Seats* seats_;
  Looks* looks_;
  Feeds* feeds_;
  std::optional<std::uint64_t> lastNumber_;
  std::optional<SeatView> seat_;
};

}  // namespace troupe::detail
