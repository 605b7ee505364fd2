#pragma once

#include <gmock/gmock.h>

#include <troupe/troupe.hpp>

#include "ammo.gen.hpp"
#include "game.gen.hpp"
#include "sniper.gen.hpp"

namespace troupe::test {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::ThrowsMessage;

inline constexpr Seat first{0};
inline constexpr Seat second{1};

/// A floor whose top is at y = 0, and these actors.
inline Level floorWith(std::vector<LevelActor> actors) {
  actors.push_back({.actorClass = "BlockingVolume",
                    .position = {0, -1, 0},
                    .props = Value::map({{"halfExtents", Vec3{100, 1, 100}}})});
  return {.actors = std::move(actors)};
}

/// A world of the game in `defs/`, with one Gunner.
class Armoury : public testing::Test {
 public:
  Armoury() { world.load(floorWith({{.actorClass = "Gunner", .name = "gunner", .position = {50, 0, 0}}})); }

  Gunner gunner() const { return world.named<Gunner>("gunner"); }
  void run(int steps = 1) {
    for (; steps > 0; --steps) world.step();
  }

  Game rules = makeGame();
  World world{rules};
};

}  // namespace troupe::test
