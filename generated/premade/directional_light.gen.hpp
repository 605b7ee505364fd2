// Generated from directional_light.yaml. Edit that file, not this one.
#pragma once

#include <troupe/world/context.hpp>

#include <troupe/premade/switchable.gen.hpp>

namespace troupe::premade {

/// Light like the sun's, everywhere along its facing.
class DirectionalLight : public Switchable {
 public:
  using Super = Switchable;
  using Super::Super;

  /// They are in the source, so that a change to one compiles no other file.
  struct Defaults_ {
    static const troupe::Color color;
    static const float intensity;
  };

  /// What a spawn may set.
  struct Props {
    /// Whether it is on.
    bool enabled = troupe::premade::Switchable::Defaults_::enabled;
    troupe::Color color = Defaults_::color;
    float intensity = Defaults_::intensity;
  };

  /// The arrays of the class's table.
  struct Columns : Super::Columns {
    static constexpr troupe::Column<troupe::Color> color = troupe::detail::fieldColumn(1);
    static constexpr troupe::Column<float> intensity = troupe::detail::fieldColumn(2);
  };

  static const troupe::ClassInfo& classInfo();

  troupe::Color color() const { return Actor::get(Columns::color); }
  void setColor(troupe::Color value) { Actor::set(Columns::color, value); }
  float intensity() const { return Actor::get(Columns::intensity); }
  void setIntensity(float value) { Actor::set(Columns::intensity, value); }
  void setProps(const Props& props) { setEnabled(props.enabled); setColor(props.color); setIntensity(props.intensity); }
};

}  // namespace troupe::premade
