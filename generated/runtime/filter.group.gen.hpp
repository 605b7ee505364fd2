// Generated from filter.group.yaml. Edit that file, not this one.
#pragma once

#include "actors/components/settings.hpp"

namespace troupe::detail {

/// Two shapes meet only if each one's layer is in the other's mask.
struct FilterSettings {

  FilterSettings() = default;
  explicit FilterSettings(const Binder& bind) {
    layer = bind.layers("layer");
    mask = bind.layers("mask");
  }

  void addProps(std::vector<ColumnIndex>& columns) const { addPropsOf(columns, layer, mask); }

  LayerSetting layer;  ///< The layer that it is on.
  LayerSetting mask;  ///< The layers that it meets; without it, all.
};

}  // namespace troupe::detail
