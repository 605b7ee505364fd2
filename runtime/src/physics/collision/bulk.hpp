#pragma once

#include "core/wide_vector.hpp"

namespace troupe::detail {

/// How a solid fills space.
struct Bulk {
  double volume = 0;
  Vector centre{};
  /// The mean of the products of its points' coordinates, measured from the centre: a symmetric matrix.
  Axes spread{};
};

/// The bulk after X, Y and Z are turned or stretched to other axes, and then moved. The volume stays.
inline Bulk placed(const Bulk& bulk, const Axes& axes, Vector offset = {}) {
  const auto& [x, y, z] = axes;
  const auto row = [&](Vector across) { return fromAxes(axes, alongAxes(bulk.spread, across)); };
  return {bulk.volume,
          fromAxes(axes, bulk.centre) + offset,
          {row({x.x, y.x, z.x}), row({x.y, y.y, z.y}), row({x.z, y.z, z.z})}};
}

/// Two bulks as one. At least one has a volume.
inline Bulk joined(const Bulk& a, const Bulk& b) {
  const double volume = a.volume + b.volume;
  const double share = b.volume / volume;
  const Vector apart = b.centre - a.centre;
  const auto row = [&](std::size_t i, double along) {
    return (a.spread[i] + apart * (along * share)) * (1 - share) + b.spread[i] * share;
  };
  return {volume, a.centre + apart * share, {row(0, apart.x), row(1, apart.y), row(2, apart.z)}};
}

/// The axes that stretch X, Y and Z by these factors.
inline Axes stretchBy(Vector factors) { return {{{factors.x, 0, 0}, {0, factors.y, 0}, {0, 0, factors.z}}}; }

}  // namespace troupe::detail
