// Generated from moving_platform.yaml. Edit that file, not this one.
#pragma once

#include <troupe/world/context.hpp>

namespace troupe::premade {

/// A box that travels along a path, and carries characters and bodies. The path is the place where it began play, and
/// then each of `points`. It emits `arrived` at the path's end.
class MovingPlatform : public troupe::Actor {
 public:
  using Super = troupe::Actor;
  using Super::Super;

  enum class Mode : std::uint8_t { pingPong, loop, once };
  friend constexpr std::string_view textOf(Mode value) {
    constexpr std::array<std::string_view, 3> names{"pingPong", "loop", "once"};
    return names.at(static_cast<std::size_t>(value));
  }

  /// They are in the source, so that a change to one compiles no other file.
  struct Defaults_ {
    static const troupe::List<troupe::Vec3, 16> points;
    static const float speed;
    static const float waitSeconds;
    static const Mode mode;
    static const bool enabled;
    static const troupe::Vec3 halfExtents;
    static const troupe::Name asset;
    static const troupe::Color color;
  };

  /// What a spawn may set.
  struct Props {
    /// Offsets from where it began, in world axes.
    troupe::List<troupe::Vec3, 16> points = Defaults_::points;
    float speed = Defaults_::speed;
    /// How long it waits at each point.
    float waitSeconds = Defaults_::waitSeconds;
    Mode mode = Defaults_::mode;
    /// Whether it moves. The signals `start` and `stop` set it.
    bool enabled = Defaults_::enabled;
    /// Half its size along each axis.
    troupe::Vec3 halfExtents = Defaults_::halfExtents;
    troupe::Name asset = Defaults_::asset;
    troupe::Color color = Defaults_::color;
  };

  /// The arrays of the class's table.
  struct Columns : Super::Columns {
    static constexpr troupe::Column<troupe::List<troupe::Vec3, 16>> points = troupe::detail::fieldColumn(0);
    static constexpr troupe::Column<float> speed = troupe::detail::fieldColumn(1);
    static constexpr troupe::Column<float> waitSeconds = troupe::detail::fieldColumn(2);
    static constexpr troupe::Column<Mode> mode = troupe::detail::fieldColumn(3);
    static constexpr troupe::Column<bool> enabled = troupe::detail::fieldColumn(4);
    static constexpr troupe::Column<troupe::Vec3> halfExtents = troupe::detail::fieldColumn(5);
    static constexpr troupe::Column<troupe::Name> asset = troupe::detail::fieldColumn(6);
    static constexpr troupe::Column<troupe::Color> color = troupe::detail::fieldColumn(7);
  };

  struct Signals : Super::Signals {
    static constexpr troupe::Name start = "start";
    static constexpr troupe::Name stop = "stop";
  };

  struct Events : Super::Events {
    static constexpr troupe::Name arrived = "arrived";
  };

  static const troupe::ClassInfo& classInfo();

  /// Offsets from where it began, in world axes.
  troupe::List<troupe::Vec3, 16> points() const { return Actor::get(Columns::points); }
  void setPoints(const troupe::List<troupe::Vec3, 16>& value) { Actor::set(Columns::points, value); }
  float speed() const { return Actor::get(Columns::speed); }
  void setSpeed(float value) { Actor::set(Columns::speed, value); }
  /// How long it waits at each point.
  float waitSeconds() const { return Actor::get(Columns::waitSeconds); }
  void setWaitSeconds(float value) { Actor::set(Columns::waitSeconds, value); }
  Mode mode() const { return Actor::get(Columns::mode); }
  void setMode(Mode value) { Actor::set(Columns::mode, value); }
  /// Whether it moves. The signals `start` and `stop` set it.
  bool enabled() const { return Actor::get(Columns::enabled); }
  void setEnabled(bool value) { Actor::set(Columns::enabled, value); }
  /// Half its size along each axis.
  troupe::Vec3 halfExtents() const { return Actor::get(Columns::halfExtents); }
  void setHalfExtents(troupe::Vec3 value) { Actor::set(Columns::halfExtents, value); }
  troupe::Name asset() const { return Actor::get(Columns::asset); }
  void setAsset(troupe::Name value) { Actor::set(Columns::asset, value); }
  troupe::Color color() const { return Actor::get(Columns::color); }
  void setColor(troupe::Color value) { Actor::set(Columns::color, value); }
  void setProps(const Props& props) {
    setPoints(props.points);
    setSpeed(props.speed);
    setWaitSeconds(props.waitSeconds);
    setMode(props.mode);
    setEnabled(props.enabled);
    setHalfExtents(props.halfExtents);
    setAsset(props.asset);
    setColor(props.color);
  }

  void onSignal(troupe::Context& ctx, troupe::Name signal);
};

}  // namespace troupe::premade
