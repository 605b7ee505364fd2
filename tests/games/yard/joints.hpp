#pragma once

#include <troupe/premade/joint.gen.hpp>

#include "games/yard/yard.hpp"

namespace troupe::test {

using Props = std::vector<Value::Member>;

/// The rotation of a joint whose axis is +Z.
inline const Quat alongZ = Quat::fromAxisAngle({1, 0, 0}, 90);

/// It is called `joint`, unless `props` has a `second`.
inline LevelActor joint(const char* kind, Vec3 at, const std::string& first, Props props = {}, Quat rotation = {}) {
  const bool isNamed = std::ranges::count(props, "second", &Value::Member::key) == 0;
  props.insert(props.end(), {{"kind", kind}, {"first", first}});
  LevelActor made = placed("Joint", isNamed ? "joint" : "", at, std::move(props));
  made.rotation = rotation;
  return made;
}

inline LevelActor called(const char* name, LevelActor actor) {
  actor.name.text = name;
  return actor;
}

inline LevelActor cuboid(const std::string& name, Vec3 at, Vec3 size, float mass) {
  LevelActor made = placed("Crate", name.c_str(), at, Value::map({{"mass", mass}}));
  made.scale = size;
  return made;
}

inline Value interval(float min, float max) { return Value::list({min, max}); }

class Jointed : public Yard {
 public:
  premade::Joint made() const { return actor("joint").as<premade::Joint>(); }
  JointInfo info() const { return made().joint().value(); }

  /// Only a sleeping body has no velocity at all.
  bool isAsleep() const {
    return std::ranges::all_of(
        bodies(), [](const Actor& body) { return body.velocity() == Vec3{} && body.angularVelocity() == Vec3{}; });
  }

  /// The seconds from one time that a value falls through 0 to the next, as the mean of three.
  float periodOf(const std::function<float()>& value) {
    std::vector<float> crossings;
    for (int step = 0; crossings.size() < 4 && step < 3000; ++step) {
      const float before = value();
      run();
      if (before > 0 && value() <= 0) crossings.push_back(static_cast<float>(step) + before / (before - value()));
    }
    return (crossings.at(3) - crossings[0]) / 180;
  }

 private:
  std::vector<Actor> bodies() const {
    std::vector<Actor> found;
    for (const Actor each : world.all()) {
      if (each.mover() == Mover::body) found.push_back(each);
    }
    return found;
  }
};

}  // namespace troupe::test
