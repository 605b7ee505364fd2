#pragma once

#include <vector>

#include "scene.hpp"
#include "timing.hpp"

namespace bench {

inline troupe::LevelActor slab(Vec3 position, Vec3 halfExtents) {
  return {.actorClass = "BlockingVolume",
          .position = position,
          .props = troupe::Value::map({{"halfExtents", halfExtents}})};
}

/// Plays the steps after the first few again and again.
class Rerunner {
 public:
  explicit Rerunner(const troupe::Level& level, int first = 1,
                    const std::function<void(troupe::Context&)>& prepare = {})
      : world(troupe::makeGame()) {
    world.load(level);
    if (prepare) world.edit(prepare);
    for (int step = 0; step < first; ++step) world.step();
    world.snapshot(start_);
  }

  double play(int steps) {
    world.restore(start_);
    return secondsOf([&] {
      for (int step = 1; step < steps; ++step) world.step();
    });
  }

  std::vector<Vec3> placesOf(troupe::Name actorClass) const {
    std::vector<Vec3> places;
    for (const troupe::Actor actor : world.ofClass(*world.actorClass(actorClass))) places.push_back(actor.position());
    return places;
  }

  troupe::World world;

 private:
  troupe::Snapshot start_;
};

}  // namespace bench
