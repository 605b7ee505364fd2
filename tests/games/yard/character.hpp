#pragma once

#include "games/yard/yard.hpp"

namespace troupe::test {

inline constexpr float walkSpeed = 3.2F;
inline constexpr float radius = 0.35F;

class Character : public Yard {
 public:
  /// Loads these, and after them the hero.
  void start(std::vector<LevelActor> actors, Vec3 feet = {}) {
    actors.push_back(placed("Walker", "hero", feet));
    load(std::move(actors));
  }
  void walk(Vec3 direction, int steps) {
    hero().steer(direction);
    run(steps);
  }
  /// How far it goes in the next second, seen from above.
  float speed() {
    const Vec3 before = at("hero");
    run(60);
    return length((at("hero") - before) * Vec3{1, 0, 1});
  }
  Actor hero() const { return actor("hero"); }
};

}  // namespace troupe::test
