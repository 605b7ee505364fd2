#pragma once

#include "games/yard/yard.hpp"

namespace troupe::test {

/// A level's projectile that never runs out of bounces.
struct Bouncer {
  Vec3 position;
  Vec3 velocity;
  float bounciness = 1;
  float gravityScale = 0;
  float radius = 0.1F;

  operator LevelActor() const {
    LevelActor shot = placed("Shot", "shot", position,
                             Value::map({{"speed", 0},
                                         {"bounces", 100'000},
                                         {"bounciness", bounciness},
                                         {"gravityScale", gravityScale},
                                         {"radius", radius}}));
    shot.velocity = velocity;
    return shot;
  }
};

class Projectile : public Yard {
 public:
  Vec3 velocity() const { return actor("shot").velocity(); }
  /// Those of the actor called `shot`, so far.
  std::ptrdiff_t hits() const {
    return std::ranges::count_if(events("hit"),
                                 [](const std::string& line) { return line.find(": shot") != line.npos; });
  }
};

}  // namespace troupe::test
