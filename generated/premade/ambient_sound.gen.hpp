// Generated from ambient_sound.yaml. Edit that file, not this one.
#pragma once

#include <troupe/world/context.hpp>

namespace troupe::premade {

/// A sound at a place. It stops when it is destroyed, and is still playing after a restore. One that does not loop
/// sounds again, as a cue, at each further `play`.
class AmbientSound : public troupe::Actor {
 public:
  using Super = troupe::Actor;
  using Super::Super;

  /// They are in the source, so that a change to one compiles no other file.
  struct Defaults_ {
    static const troupe::Name asset;
    static const float volume;
    static const float range;
    static const bool loop;
    static const bool autoPlay;
  };

  /// What a spawn may set.
  struct Props {
    troupe::Name asset = Defaults_::asset;
    float volume = Defaults_::volume;
    /// How far it can be heard.
    float range = Defaults_::range;
    bool loop = Defaults_::loop;
    /// Whether it plays without a signal.
    bool autoPlay = Defaults_::autoPlay;
  };

  /// The arrays of the class's table.
  struct Columns : Super::Columns {
    static constexpr troupe::Column<troupe::Name> asset = troupe::detail::fieldColumn(0);
    static constexpr troupe::Column<float> volume = troupe::detail::fieldColumn(1);
    static constexpr troupe::Column<float> range = troupe::detail::fieldColumn(2);
    static constexpr troupe::Column<bool> loop = troupe::detail::fieldColumn(3);
    static constexpr troupe::Column<bool> autoPlay = troupe::detail::fieldColumn(4);
    static constexpr troupe::Column<bool> playing = troupe::detail::fieldColumn(5);
  };

  struct Signals : Super::Signals {
    static constexpr troupe::Name play = "play";
    static constexpr troupe::Name stop = "stop";
  };

  static const troupe::ClassInfo& classInfo();

  troupe::Name asset() const { return Actor::get(Columns::asset); }
  void setAsset(troupe::Name value) { Actor::set(Columns::asset, value); }
  float volume() const { return Actor::get(Columns::volume); }
  void setVolume(float value) { Actor::set(Columns::volume, value); }
  /// How far it can be heard.
  float range() const { return Actor::get(Columns::range); }
  void setRange(float value) { Actor::set(Columns::range, value); }
  bool loop() const { return Actor::get(Columns::loop); }
  void setLoop(bool value) { Actor::set(Columns::loop, value); }
  /// Whether it plays without a signal.
  bool autoPlay() const { return Actor::get(Columns::autoPlay); }
  void setAutoPlay(bool value) { Actor::set(Columns::autoPlay, value); }
  bool playing() const { return Actor::get(Columns::playing); }
  void setPlaying(bool value) { Actor::set(Columns::playing, value); }
  void setProps(const Props& props) {
    setAsset(props.asset);
    setVolume(props.volume);
    setRange(props.range);
    setLoop(props.loop);
    setAutoPlay(props.autoPlay);
  }

  void construct(troupe::Context& ctx);
  void onSignal(troupe::Context& ctx, troupe::Name signal);
};

}  // namespace troupe::premade
