// Generated from surface.group.yaml. Edit that file, not this one.
#pragma once

#include "actors/components/settings.hpp"

namespace troupe::detail {

/// How a shape that blocks acts in a contact.
struct SurfaceSettings {

  SurfaceSettings() = default;
  explicit SurfaceSettings(const Binder& bind) {
    friction = bind.setting<float>("friction", Kind::float32, 0.5F);
    restitution = bind.setting<float>("restitution", Kind::float32, 0.0F);
    rollingResistance = bind.setting<float>("rollingResistance", Kind::float32, 0.0F);
    reportHits = bind.setting<bool>("reportHits", Kind::boolean, true);
  }

  void addProps(std::vector<ColumnIndex>& columns) const { addPropsOf(columns, friction, restitution, rollingResistance, reportHits); }

  Setting<float> friction;  ///< How much it resists sliding.
  Setting<float> restitution;  ///< How much it bounces.
  Setting<float> rollingResistance;  ///< The share of the load that resists rolling.
  Setting<bool> reportHits;  ///< Whether its actor gets `onHit`.
};

}  // namespace troupe::detail
