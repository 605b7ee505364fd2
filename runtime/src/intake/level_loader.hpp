#pragma once

#include "actors/lifecycle.hpp"
#include "actors/seats.hpp"
#include "actors/signals.hpp"
#include "intake/level_references.hpp"
#include "space/attachments.hpp"
#include "space/colliders.hpp"

namespace troupe::detail {

/// Brings the actors of levels and of spawn commands into the world. What it refuses, with an InputError, changes
/// nothing.
class LevelLoader {
 public:
  LevelLoader(const Game& game, const Timeline& timeline, Actors& actors, Lifecycle& lifecycle,
              Attachments& attachments, Signals& signals, Colliders& colliders, Globals& globals, const Seats& seats,
              HookCalls& hooks)
      : game_(&game),
        timeline_(&timeline),
        actors_(&actors),
        lifecycle_(&lifecycle),
        attachments_(&attachments),
        signals_(&signals),
        colliders_(&colliders),
        globals_(&globals),
        seats_(&seats),
        hooks_(&hooks) {}

  /// `name` is that by which a hook asked for it.
  void load(const Level& level, Name name = {});
  void travel(const Level& level, Name name);
  void spawn(const LevelActor& actor);
  void setProps(Location actor, const Value& props);
  void unload();

 private:
  void add(const Level& level);
  LevelReferences referencesOf(std::span<const LevelActor> actors, Diagnostics& diagnostics) const;
  void checkUniques(const Level& level, const LevelReferences& references, Diagnostics& diagnostics) const;
  std::vector<Row> roomsAfter(const Level& level, Diagnostics& diagnostics) const;
  void makeRoom(const Level& level, const LevelReferences& references, std::span<const Row> rooms);
  void populate(const Level& level, LevelReferences& references, bool placed, Diagnostics& diagnostics);
  Location create(const LevelActor& actor, ActorTable& table, LevelReferences& references, bool placed);
  void connect(const Level& level, LevelReferences& references, Lexicon& lexicon);

  const Game* game_;
  const Timeline* timeline_;
  Actors* actors_;
  Lifecycle* lifecycle_;
  Attachments* attachments_;
  Signals* signals_;
  Colliders* colliders_;
  Globals* globals_;
  const Seats* seats_;
  HookCalls* hooks_;
};

}  // namespace troupe::detail
