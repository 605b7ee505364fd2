#pragma once

#include <troupe/described/mesh.component.gen.hpp>
#include <troupe/world/frame.hpp>

#include "actors/components/component_feature.hpp"
#include "actors/feature.hpp"
#include "actors/timeline.hpp"

namespace troupe::detail {

/// Keeps the step in which each mesh began its clip. A mesh that can have no clip has no state.
class Clips final : public Feature {
 public:
  Clips(const Timeline& timeline, Actors& actors);

  std::optional<Clip> of(Location actor, std::size_t component) const;
  /// Throws if the actor has no such mesh.
  void restart(Location actor, Name component) const;

  /// Notes the clips that have changed.
  void step(Phase phase) override;
  bool isNeeded() const override {
    return std::ranges::any_of(players_, [](const Player& player) { return player.table->wasUsed(); });
  }
  void restored() override;

 private:
  struct Player : OwnColumns {
    Player(ActorTable& ofTable, MarkReader ofReader, std::size_t index, MeshSettings mesh)
        : OwnColumns(ofTable, ofTable.definition().components[index]),
          table(&ofTable),
          reader(ofReader),
          component(index),
          settings(std::move(mesh)) {}

    ActorTable* table;
    MarkReader reader;  ///< Those of one table share it.
    std::size_t component;
    MeshSettings settings;
    Column<Name> playing = add("clip", Kind::name);
    Column<Step> began = add("began", Kind::int64);
  };

  void begin(Location actor, const Player& player) const;

  const Timeline* timeline_;
  std::vector<Player> players_;
};

}  // namespace troupe::detail
