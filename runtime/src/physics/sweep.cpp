#include "physics/sweep.hpp"

#include <BulletCollision/NarrowPhaseCollision/btGjkEpaPenetrationDepthSolver.h>
#include <BulletCollision/NarrowPhaseCollision/btGjkPairDetector.h>
#include <BulletCollision/NarrowPhaseCollision/btPointCollector.h>
#include <BulletCollision/NarrowPhaseCollision/btVoronoiSimplexSolver.h>

#include "physics/bullet.hpp"

namespace troupe::detail {
namespace {

constexpr float closeEnough = 1e-4F;
constexpr int maxAdvances = 32;

/// The distance from a shape at the origin to an obstacle, with the normal toward the shape.
btPointCollector separation(const ConvexShape& shape, Quat rotation, const PlacedShape& obstacle) {
  const ConvexShape other(obstacle.shape);
  btVoronoiSimplexSolver simplex;
  btGjkEpaPenetrationDepthSolver depth;
  btGjkPairDetector detector(shape.get(), other.get(), &simplex, &depth);
  btGjkPairDetector::ClosestPointInput input;
  input.m_transformA = toBullet(Pose{.rotation = rotation});
  input.m_transformB = toBullet(obstacle.pose);
  btPointCollector result;
  detector.getClosestPoints(input, result, nullptr);
  return result;
}

}  // namespace

// Advances to the plane that separates the two, again and again. Bullet's own casts call the C library's trigonometry.
std::optional<float> sweep(const Shape& shape, const Pose& start, Vec3 move, const Shape& obstacle,
                           const Pose& obstaclePose) {
  const ConvexShape moving(shape);
  const Vec3 offset = obstaclePose.position - start.position;
  // The part of a box that is kept always holds its nearest points, so its separating plane is that of the whole.
  const float reach = 2 * outerRadius(shape) + 1;
  float fraction = 0;
  for (int i = 0; i < maxAdvances; ++i) {
    const PlacedShape part = cropped({obstacle, {offset - move * fraction, obstaclePose.rotation}}, reach);
    const btPointCollector gap = separation(moving, start.rotation, part);
    if (!gap.m_hasResult) return i > 0 ? std::optional(fraction) : std::nullopt;
    const float approach = -dot(move, fromBullet(gap.m_normalOnBInWorld));
    if (gap.m_distance < closeEnough) return i > 0 || approach > closeEnough ? std::optional(fraction) : std::nullopt;
    if (!(approach * (1 - fraction) > gap.m_distance)) return std::nullopt;
    fraction += gap.m_distance / approach;
  }
  return fraction;
}

}  // namespace troupe::detail
