#pragma once

#include "actors/timeline.hpp"
#include "features/character/character_columns.hpp"
#include "features/character/character_turns.hpp"
#include "features/character/neighbourhood.hpp"
#include "physics/walking/walk.hpp"
#include "space/hits.hpp"
#include "space/whole_bodies.hpp"

namespace troupe::detail {

/// Hands each character and its surroundings to the physics layer, and takes back its motion, its ground and its hits.
class Characters final : public ComponentFeature<CharacterColumns> {
 public:
  Characters(const Game& game, const Timeline& timeline, Actors& actors, Attachments& attachments, WholeBodies& wholes,
             SceneIndex& scene, Hits& hits);

  void prepare() override;
  void step(Phase phase) override;
  /// Lets dynamic bodies move a character, unless its footing holds.
  void giveWay(const Shove& shove);
  void release(std::span<const ActorId> gone) override { turns_.release(gone); }
  void restored() override { turns_.wakeAll(); }

  /// A measure of its work, on which nothing depends.
  std::uint64_t turnsTaken() const { return turnsTaken_; }

 private:
  const CharacterColumns& characterOf(Location actor) const { return *find(actor); }
  void wakeCarriers();
  /// Returns bounds around what it looked at. It writes nothing for a character that stands still. Whatever it reads
  /// beyond those bounds and the character's row has to wake the character, or keep it awake.
  std::optional<Bounds> takeTurn(Location actor);
  void move(Location actor, const Intent& intent);

  Intent intentOf(Location actor) const;
  /// Returns how far its ground has taken it.
  Vec3 ride(Location actor, Walk& walk);
  Vec3 push(Location actor, const Stride& stride);
  void noteGround(Location actor, const Stride& stride);
  void noteBearing(Location actor, const Stride& stride, Vec3 ridden, const Intent& intent);
  void noteTouches(Location actor, const Stride& stride);

  float gravity_;
  float dt_;
  const Timeline* timeline_;
  Actors* actors_;
  Attachments* attachments_;
  WholeBodies* wholes_;
  SceneIndex* scene_;
  Hits* hits_;
  CharacterTurns turns_;
  Neighbourhood neighbourhood_;
  CharacterSweeper sweeper_;
  std::uint64_t turnsTaken_ = 0;
};

}  // namespace troupe::detail
