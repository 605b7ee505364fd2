#pragma once

#include "features/character/characters.hpp"
#include "space/physics_scene.hpp"

namespace troupe::detail {

/// Passes on to characters what dynamic bodies did to them. It comes after the feature that moves those.
class Shoves final : public Feature {
 public:
  Shoves(Characters& characters, const PhysicsScene& physics)
      : Feature({Phase::bodies}), characters_(&characters), physics_(&physics) {}

  void step(Phase /*phase*/) override {
    for (const Shove& shove : physics_->dynamics().shoves()) characters_->giveWay(shove);
  }
  bool isNeeded() const override { return characters_->isNeeded(); }

 private:
  Characters* characters_;
  const PhysicsScene* physics_;
};

}  // namespace troupe::detail
