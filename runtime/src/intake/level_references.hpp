#pragma once

#include <troupe/world/game.hpp>
#include <troupe/world/level.hpp>
#include <unordered_map>

#include "state/decoder.hpp"

namespace troupe::detail {

class Actors;

/// What the names in a level or a command refer to: first its own actors, then those of the world around it.
class LevelReferences : public References {
 public:
  struct Member {
    ActorId id;                       ///< 0 if there is no such actor.
    const ClassInfo* info = nullptr;  ///< Null if its class is not known.
  };

  /// Finds an actor that is not the level's own.
  using Outside = std::function<Member(std::string_view label)>;

  /// The actors will get ids from `firstId` on. Unknown classes, and names that are given twice, are reported.
  LevelReferences(const Game& game, std::span<const LevelActor> actors, ActorId firstId, Outside outside,
                  Diagnostics& diagnostics);

  const Game& game() const { return *game_; }
  /// The class of one of the level's actors; null if it is unknown.
  const Game::Class* classOf(std::size_t index) const { return classes_[index]; }
  ActorId idOf(std::size_t index) const { return {firstId_.value + index}; }
  /// Whether any of the level's actors has a name, or a parent.
  bool hasNames() const { return !byName_.empty(); }
  bool hasAttachments() const { return hasAttachments_; }
  /// The position in the level of the actor with this name, if it is the level's own.
  std::optional<std::size_t> indexOf(std::string_view name) const;

  /// These report what they cannot find. An empty mention is no actor.
  Member member(const Mention& mention);
  const Game::Class* classNamed(std::string_view name, Origin origin);

  ActorId actor(std::string_view label, Origin origin, std::string_view base) override;
  std::string_view actorClass(std::string_view name, Origin origin, std::string_view base) override;

 private:
  Member member(std::string_view label, Origin origin);

  const Game* game_;
  ActorId firstId_;
  Outside outside_;
  Diagnostics* diagnostics_;
  bool hasAttachments_ = false;
  std::vector<const Game::Class*> classes_;
  std::unordered_map<std::string_view, std::size_t> byName_;
};

/// For a pass over the actors of a level. They are so large that the processor does not read far enough ahead by
/// itself.
inline void readAheadOf(const LevelActor& actor, std::span<const LevelActor> all) {
  constexpr std::ptrdiff_t ahead = 8;
  if (all.data() + all.size() - &actor <= ahead) return;
  const auto bytes = std::as_bytes(std::span(&actor + ahead, 1));
  for (std::size_t at = 0; at < bytes.size(); at += 64) prefetch(&bytes[at]);
}

/// The living actors of a world, as the outside of a references.
LevelReferences::Outside livingActorsOf(Actors& actors);

/// What to say of a class that the game does not have.
std::string unknownClass(const Game& game, std::string_view name);

}  // namespace troupe::detail
