// Generated from spawner.yaml. Edit that file, not this one.
#pragma once

#include <troupe/parts/waves.hpp>
#include <troupe/world/context.hpp>

namespace troupe::premade {

/// Spawns actors in waves, and owns them. A wave is clear once all of it is dead or destroyed; it then emits
/// `waveClear`, and after the last `allClear`. The signal `stop` pauses it, and `start` lets it go on or, if it is
/// not under way, begin.
class Spawner : public troupe::Actor {
 public:
  using Super = troupe::Actor;
  using Super::Super;

  struct WavesItem {
    std::int32_t count = 1;
    /// How many spawn together.
    std::int32_t batch = 1;
    /// The time between batches.
    float interval = 1.0F;
    /// The time before the first batch.
    float delay = 0.0F;
    /// In place of the spawner's.
    troupe::Name actorClass = {};

    bool operator==(const WavesItem&) const = default;
    friend constexpr auto membersOf(const WavesItem*) {
      return std::tuple{
          &WavesItem::count,
          &WavesItem::batch,
          &WavesItem::interval,
          &WavesItem::delay,
          &WavesItem::actorClass,
      };
    }
  };

  /// They are in the source, so that a change to one compiles no other file.
  struct Defaults_ {
    static const troupe::Name actorClass;
    static const troupe::Name points;
    static const std::int32_t maxAlive;
    static const troupe::List<WavesItem, 32> waves;
    static const bool autoStart;
    static const bool loop;
  };

  /// What a spawn may set.
  struct Props {
    troupe::detail::Omitted omitted_{};
    /// What it spawns.
    troupe::Name actorClass = omitted_.note(0, Defaults_::actorClass);
    /// The tag of the TargetPoints at which it spawns, in turn. With none, it spawns where it is.
    troupe::Name points = Defaults_::points;
    /// With this many alive, a spawn waits until a place is free.
    std::int32_t maxAlive = Defaults_::maxAlive;
    troupe::List<WavesItem, 32> waves = Defaults_::waves;
    /// Whether it begins without a signal.
    bool autoStart = Defaults_::autoStart;
    /// Whether it begins again when all is clear.
    bool loop = Defaults_::loop;
  };

  /// The arrays of the class's table.
  struct Columns : Super::Columns {
    static constexpr troupe::Column<troupe::Name> actorClass = troupe::detail::fieldColumn(0);
    static constexpr troupe::Column<troupe::Name> points = troupe::detail::fieldColumn(1);
    static constexpr troupe::Column<std::int32_t> maxAlive = troupe::detail::fieldColumn(2);
    static constexpr troupe::Column<troupe::List<WavesItem, 32>> waves = troupe::detail::fieldColumn(3);
    static constexpr troupe::Column<bool> autoStart = troupe::detail::fieldColumn(4);
    static constexpr troupe::Column<bool> loop = troupe::detail::fieldColumn(5);
    static constexpr troupe::Column<bool> paused = troupe::detail::fieldColumn(7);
    static constexpr troupe::Column<std::int32_t> nextPoint = troupe::detail::fieldColumn(8);
  };

  struct Signals : Super::Signals {
    static constexpr troupe::Name start = "start";
    static constexpr troupe::Name stop = "stop";
  };

  struct Events : Super::Events {
    static constexpr troupe::Name waveClear = "waveClear";
    static constexpr troupe::Name allClear = "allClear";
  };

  static const troupe::ClassInfo& classInfo();

  /// What it spawns.
  troupe::Name actorClass() const { return Actor::get(Columns::actorClass); }
  void setActorClass(troupe::Name value) { Actor::set(Columns::actorClass, value); }
  /// The tag of the TargetPoints at which it spawns, in turn. With none, it spawns where it is.
  troupe::Name points() const { return Actor::get(Columns::points); }
  void setPoints(troupe::Name value) { Actor::set(Columns::points, value); }
  /// With this many alive, a spawn waits until a place is free.
  std::int32_t maxAlive() const { return Actor::get(Columns::maxAlive); }
  void setMaxAlive(std::int32_t value) { Actor::set(Columns::maxAlive, value); }
  troupe::List<WavesItem, 32> waves() const { return Actor::get(Columns::waves); }
  void setWaves(const troupe::List<WavesItem, 32>& value) { Actor::set(Columns::waves, value); }
  /// Whether it begins without a signal.
  bool autoStart() const { return Actor::get(Columns::autoStart); }
  void setAutoStart(bool value) { Actor::set(Columns::autoStart, value); }
  /// Whether it begins again when all is clear.
  bool loop() const { return Actor::get(Columns::loop); }
  void setLoop(bool value) { Actor::set(Columns::loop, value); }
  bool paused() const { return Actor::get(Columns::paused); }
  void setPaused(bool value) { Actor::set(Columns::paused, value); }
  std::int32_t nextPoint() const { return Actor::get(Columns::nextPoint); }
  void setNextPoint(std::int32_t value) { Actor::set(Columns::nextPoint, value); }
  troupe::Stepped<troupe::Waves> run() const {
    return troupe::Stepped<troupe::Waves>(Actor::partSite(troupe::detail::fieldColumn(6)));
  }
  void setProps(const Props& props) {
    setActorClass(props.actorClass);
    setPoints(props.points);
    setMaxAlive(props.maxAlive);
    setWaves(props.waves);
    setAutoStart(props.autoStart);
    setLoop(props.loop);
  }

  void beginPlay(troupe::Context& ctx);
  void tick(troupe::Context& ctx);
  void onSignal(troupe::Context& ctx, troupe::Name signal);
  troupe::ActorId runOnSpawn(troupe::Context& ctx, int wave, int index);
  void runOnWaveClear(troupe::Context& ctx, int wave);
  void runOnAllClear(troupe::Context& ctx);
};

}  // namespace troupe::premade
