#pragma once

#include <troupe/world/game.hpp>

#include "core/text.hpp"
#include "state/decoder.hpp"

namespace troupe::detail {

/// For values that come with no level: a class must be the game's, and an actor is given as `#id`, if at all.
class ClassReferences final : public References {
 public:
  enum class ActorIds { refused, taken };

  ClassReferences(const Game& game, ActorIds ids, Diagnostics& diagnostics)
      : game_(&game), ids_(ids), diagnostics_(&diagnostics) {}

  ActorId actor(std::string_view label, Origin origin, std::string_view /*base*/) override {
    const ActorId id = ids_ == ActorIds::taken ? idInLabel(label) : ActorId{};
    if (!id) diagnostics_->error(origin, "there is no actor {}", inQuotes(label));
    return id;
  }

  std::string_view actorClass(std::string_view name, Origin origin, std::string_view base) override {
    const Game::Class* found = game_->findClass(name);
    const ClassInfo* ancestor = found != nullptr ? found->info : nullptr;
    while (ancestor != nullptr && !base.empty() && ancestor->name() != base) ancestor = ancestor->parent();
    if (ancestor != nullptr) return found->name;
    diagnostics_->error(
        origin, "there is no class {}{}", inQuotes(name),
        found != nullptr ? fmt::format(" that extends {}", base) : didYouMean(name, namesOf(game_->classes())));
    return {};
  }

 private:
  const Game* game_;
  ActorIds ids_;
  Diagnostics* diagnostics_;
};

}  // namespace troupe::detail
