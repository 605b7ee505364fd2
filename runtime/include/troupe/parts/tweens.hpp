#pragma once

#include <troupe/parts/ease.hpp>
#include <troupe/parts/part.hpp>

namespace troupe {

class Tweens;
using LaneName = PartName<Tweens>;

/// A lane of actors, with values of type `T`.
template <class T>
struct ActorLane : LaneName {
  explicit constexpr ActorLane(const char* name) : LaneName(name) {}
};

/// What a tween does at its end: it is done, jumps back to its start, or runs backwards.
enum class Loop : std::uint8_t { none, repeat, pingPong };

/// How a tween runs.
struct TweenStyle {
  Ease ease = Ease::linear;
  Loop loop = Loop::none;
};

/// What a tween changes: a lane of an actor, or one value of a custom lane.
struct TweenTarget {
  LaneName lane;
  ActorId actor;
  int index = 0;
};

/// Changes values over time. Each target has at most one tween, which ends without a report if its actor is destroyed.
class Tweens : public detail::Part<Tweens> {
 public:
  /// Some numbers that the part holds.
  struct Lane {
    Declared name;
    int size = 1;
    float initial = 0;
  };
  struct Settings {
    int capacity = 16;  ///< How many tweens can run at once.
    std::vector<Lane> lanes;
    /// After all tweens have advanced, by ascending slot. Never for one that loops.
    Callback<void(const TweenTarget& target)> onDone;
  };
  static constexpr std::string_view type = "tweens";
  using Part::Part;

  /// The lanes that every actor has, in world space.
  static constexpr ActorLane<Vec3> position{"position"};
  static constexpr ActorLane<Quat> rotation{"rotation"};
  static constexpr ActorLane<Vec3> scale{"scale"};

  /// Starts from the present value, in place of any tween that the target has. It takes that one's slot, or else the
  /// lowest that is free, and returns it. Throws if there is none.
  int start(ActorLane<Vec3> lane, ActorId actor, Vec3 to, float seconds, TweenStyle style = {});
  int start(ActorLane<Quat> lane, ActorId actor, Quat to, float seconds, TweenStyle style = {});
  int start(LaneName lane, int index, float to, float seconds, TweenStyle style = {});
  /// Leaves the value where it is.
  void stop(LaneName lane, ActorId actor);
  void stop(LaneName lane, int index);
  /// Whether the target has a tween that is running.
  bool active(LaneName lane, ActorId actor) const;
  bool active(LaneName lane, int index) const;
  /// One number of a custom lane.
  float value(LaneName lane, int index = 0) const;
  void setValue(LaneName lane, int index, float value);
  /// Stops all tweens, without a callback, and leaves the values of the lanes.
  void reset();

 protected:
  /// Advances every tween.
  void step();

 private:
  friend struct detail::RulesOf<Tweens>;
  static detail::Type describe(const Settings& settings);
  std::string accept() const;
};

}  // namespace troupe
