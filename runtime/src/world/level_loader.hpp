#pragma once

#include "world/attachments.hpp"
#include "world/cast_list.hpp"
#include "world/lifecycle.hpp"
#include "world/mechanics.hpp"
#include "world/seats.hpp"
#include "world/signals.hpp"

namespace troupe::detail {

/// Brings the actors of levels and of spawn commands into the world. What it refuses, with an InputError, changes
/// nothing.
class LevelLoader {
 public:
  LevelLoader(const Game& game, const Timeline& timeline, Actors& actors, Lifecycle& lifecycle,
              Attachments& attachments, Signals& signals, Mechanics& mechanics, Globals& globals, const Seats& seats,
              HookCalls& hooks)
      : game_(&game),
        timeline_(&timeline),
        actors_(&actors),
        lifecycle_(&lifecycle),
        attachments_(&attachments),
        signals_(&signals),
        mechanics_(&mechanics),
        globals_(&globals),
        seats_(&seats),
        hooks_(&hooks) {}

  void load(const Level& level);
  void spawn(const LevelActor& actor);
  void setProps(Location actor, const Value& props);
  void unload();

 private:
  CastList castOf(std::span<const LevelActor> actors, Diagnostics& diagnostics) const;
  void checkUniques(const Level& level, const CastList& cast, Diagnostics& diagnostics) const;
  std::vector<Row> roomsAfter(const Level& level, Diagnostics& diagnostics) const;
  void makeRoom(const Level& level, const CastList& cast, std::span<const Row> rooms);
  void populate(const Level& level, CastList& cast, bool placed, Diagnostics& diagnostics);
  Location create(const LevelActor& actor, ActorTable& table, CastList& cast, bool placed);
  void connect(const Level& level, CastList& cast, Lexicon& lexicon);

  const Game* game_;
  const Timeline* timeline_;
  Actors* actors_;
  Lifecycle* lifecycle_;
  Attachments* attachments_;
  Signals* signals_;
  Mechanics* mechanics_;
  Globals* globals_;
  const Seats* seats_;
  HookCalls* hooks_;
};

}  // namespace troupe::detail
