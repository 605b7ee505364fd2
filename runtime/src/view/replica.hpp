#pragma once

#include "actors/feature.hpp"
#include "actors/seats.hpp"
#include "actors/timeline.hpp"
#include "view/frame_inboxes.hpp"
#include "view/frame_update.hpp"
#include "view/looks.hpp"
#include "view/replicated_fields.hpp"

namespace troupe::detail {

/// Keeps a client world in step with the frames that it is given.
class Replica final : public Feature {
 public:
  Replica(const Game& game, Timeline& timeline, Actors& actors, Seats& seats, Looks& looks,
          const ReplicatedFields& fields, FrameInboxes& inboxes)
      : game_(&game),
        timeline_(&timeline),
        actors_(&actors),
        seats_(&seats),
        looks_(&looks),
        fields_(&fields),
        inboxes_(&inboxes) {}

  /// Throws an InputError unless the update fits this game and, if it is not full, what the world shows now.
  void check(const FrameUpdate& update) const;
  /// For a full update, the world must be empty.
  void apply(FrameUpdate update);

  /// The view of its own seat, without messages.
  const std::optional<SeatView>& seat() const { return seat_; }
  void restored() override;
  void keepNames(const KeepName& keep) const override {
    if (seat_) keepNamesOf(*seat_, keep);
  }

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
  const ReplicatedFields* fields_;
  FrameInboxes* inboxes_;
  std::optional<std::uint64_t> lastNumber_;
  std::optional<SeatView> seat_;
};

}  // namespace troupe::detail
