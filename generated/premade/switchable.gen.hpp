// Generated from switchable.yaml. Edit that file, not this one.
#pragma once

#include <troupe/world/context.hpp>

namespace troupe::premade {

/// The base of the volumes, the lights and the joint, which can be switched on and off. It has no shape of its own.
class Switchable : public troupe::Actor {
 public:
  using Super = troupe::Actor;
  using Super::Super;

  /// They are in the source, so that a change to one compiles no other file.
  struct Defaults_ {
    static const bool enabled;
  };

  /// What a spawn may set.
  struct Props {
    /// Whether it is on.
    bool enabled = Defaults_::enabled;
  };

  /// The arrays of the class's table.
  struct Columns : Super::Columns {
    static constexpr troupe::Column<bool> enabled = troupe::detail::fieldColumn(0);
  };

  struct Signals : Super::Signals {
    static constexpr troupe::Name enable = "enable";
    static constexpr troupe::Name disable = "disable";
  };

  static const troupe::ClassInfo& classInfo();

  /// Whether it is on.
  bool enabled() const { return Actor::get(Columns::enabled); }
  void setEnabled(bool value) { Actor::set(Columns::enabled, value); }
  void setProps(const Props& props) { setEnabled(props.enabled); }

  void onSignal(troupe::Context& ctx, troupe::Name signal);
};

}  // namespace troupe::premade
