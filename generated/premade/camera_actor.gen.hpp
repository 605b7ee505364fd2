// Generated from camera_actor.yaml. Edit that file, not this one.
#pragma once

#include <troupe/world/context.hpp>

namespace troupe::premade {

/// A view along its facing. The signal `activate` gives it to all seats, and to those who join later; `ctx.setCamera`
/// gives it to one. The last camera wins. On `deactivate`, or when it is destroyed, its seats follow their pawns
/// again.
class CameraActor : public troupe::Actor {
 public:
  using Super = troupe::Actor;
  using Super::Super;

  /// They are in the source, so that a change to one compiles no other file.
  struct Defaults_ {
    static const float fovDegrees;
    static const bool autoActivate;
  };

  /// What a spawn may set.
  struct Props {
    /// Its vertical field of view.
    float fovDegrees = Defaults_::fovDegrees;
    /// Whether it activates as it begins play.
    bool autoActivate = Defaults_::autoActivate;
  };

  /// The arrays of the class's table.
  struct Columns : Super::Columns {
    static constexpr troupe::Column<float> fovDegrees = troupe::detail::fieldColumn(0);
    static constexpr troupe::Column<bool> autoActivate = troupe::detail::fieldColumn(1);
  };

  struct Signals : Super::Signals {
    static constexpr troupe::Name activate = "activate";
    static constexpr troupe::Name deactivate = "deactivate";
  };

  static const troupe::ClassInfo& classInfo();

  /// Its vertical field of view.
  float fovDegrees() const { return Actor::get(Columns::fovDegrees); }
  void setFovDegrees(float value) { Actor::set(Columns::fovDegrees, value); }
  /// Whether it activates as it begins play.
  bool autoActivate() const { return Actor::get(Columns::autoActivate); }
  void setAutoActivate(bool value) { Actor::set(Columns::autoActivate, value); }
  void setProps(const Props& props) { setFovDegrees(props.fovDegrees); setAutoActivate(props.autoActivate); }

  void beginPlay(troupe::Context& ctx);
  void onSignal(troupe::Context& ctx, troupe::Name signal);
};

}  // namespace troupe::premade
