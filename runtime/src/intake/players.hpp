#pragma once

#include "actors/lifecycle.hpp"
#include "actors/seats.hpp"
#include "features/parts/game_parts.hpp"
#include "intake/packed/packed_commands.hpp"

namespace troupe::detail {

/// Carries out the commands that come from seats. What it refuses, with an InputError, changes nothing.
class Players {
 public:
  Players(const Game& game, const Timeline& timeline, Seats& seats, Actors& actors, EventLog& events, HookCalls& hooks,
          Lifecycle& lifecycle, GameParts& parts)
      : format(seats.input.fields(), game),
        game_(&game),
        timeline_(&timeline),
        seats_(&seats),
        actors_(&actors),
        events_(&events),
        hooks_(&hooks),
        lifecycle_(&lifecycle),
        parts_(&parts) {}

  void apply(const command::Join& command);
  void apply(const command::Leave& command);
  void apply(const command::Input& command);
  void apply(const command::Press& command);
  void apply(const command::Message& command);
  void apply(Seat seat, const InputItem& item);

  /// What the game's `placePawn` says, or else the premade one.
  Transform pawnPlace(Seat seat);

  const InputFormat format;

 private:
  Row joinedRow(Seat seat) const;
  void applyItems(Seat seat);
  void deliver(Seat seat, const Field& message, const MessageBytes& packed);
  void spawnPawn(Seat seat, ActorTable& table);

  const Game* game_;
  const Timeline* timeline_;
  Seats* seats_;
  Actors* actors_;
  EventLog* events_;
  HookCalls* hooks_;
  Lifecycle* lifecycle_;
  GameParts* parts_;
  std::string items_;
};

}  // namespace troupe::detail
