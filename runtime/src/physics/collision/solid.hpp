#pragma once

#include <optional>
#include <vector>

#include "core/geometry.hpp"

// Distances and casts between solids. Only the obstacle may have a polyhedron.
namespace troupe::detail {

class Polyhedron;

/// A shape in the world. With a polyhedron the shape is a box, and the solid is the polyhedron, stretched to fill it.
struct Solid {
  Shape shape;
  Pose pose;
  const Polyhedron* polyhedron = nullptr;

  bool operator==(const Solid&) const = default;
};

/// The shortest way from an obstacle to a solid.
struct Gap {
  Vec3 point;          ///< On the obstacle.
  Vec3 normal;         ///< Toward the solid.
  float distance = 0;  ///< Negative if they overlap.
};

/// Where a solid that moves first touches an obstacle.
struct Meeting {
  float fraction = 0;
  Vec3 point;
  Vec3 normal;  ///< Toward the solid.
};

/// What becomes of a cast that begins inside its obstacle: it meets it at once, or only if it goes deeper.
enum class Inside { meets, mayLeave };

/// Whether the two share a point.
bool overlap(const Solid& solid, const Solid& obstacle);

/// Adds a gap for each convex part of the obstacle that is within `range`.
void findGaps(const Solid& solid, const Solid& obstacle, float range, std::vector<Gap>& gaps);

/// The gap to a point, if it is within `range`. For a point inside, it is the point itself, with no normal.
std::optional<Gap> gapTo(Vec3 point, const Solid& obstacle, float range);

/// Moves the solid in a straight line, without turning it. To slide along the obstacle is not to meet it.
std::optional<Meeting> cast(const Solid& solid, Vec3 move, const Solid& obstacle, Inside inside);

}  // namespace troupe::detail
