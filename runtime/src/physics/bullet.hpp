#pragma once

#include <BulletCollision/CollisionShapes/btBoxShape.h>
#include <BulletCollision/CollisionShapes/btCapsuleShape.h>
#include <BulletCollision/CollisionShapes/btSphereShape.h>

#include <variant>

#include "core/geometry.hpp"

// Our geometry in Bullet's terms.
namespace troupe::detail {

inline btVector3 toBullet(Vec3 v) { return {v.x, v.y, v.z}; }
inline Vec3 fromBullet(const btVector3& v) { return {v.x(), v.y(), v.z()}; }

inline btTransform toBullet(const Pose& pose) {
  const Quat q = pose.rotation;
  return btTransform(btQuaternion(q.x, q.y, q.z, q.w), toBullet(pose.position));
}

/// A Bullet shape that lives on the stack.
class ConvexShape {
 public:
  explicit ConvexShape(const Shape& shape) {
    switch (shape.kind) {
      case ShapeKind::box: shape_ = &storage_.emplace<btBoxShape>(toBullet(shape.halfExtents)); break;
      case ShapeKind::sphere: shape_ = &storage_.emplace<btSphereShape>(shape.radius); break;
      case ShapeKind::capsule: shape_ = &storage_.emplace<btCapsuleShape>(shape.radius, 2 * shape.halfHeight); break;
    }
  }
  ConvexShape(const ConvexShape&) = delete;
  ConvexShape& operator=(const ConvexShape&) = delete;

  btConvexShape* get() const { return shape_; }

 private:
  std::variant<std::monostate, btBoxShape, btSphereShape, btCapsuleShape> storage_;
  btConvexShape* shape_ = nullptr;
};

struct PlacedShape {
  Shape shape;
  Pose pose;
};

/// Cuts off the parts of a box that are farther than `reach` from the origin. Bullet's tests miss very large boxes.
inline PlacedShape cropped(PlacedShape placed, float reach) {
  Vec3& half = placed.shape.halfExtents;
  if (placed.shape.kind != ShapeKind::box || std::max({half.x, half.y, half.z}) <= reach) return placed;
  const Vec3 origin = inverse(placed.pose.rotation) * -placed.pose.position;
  const Vec3 kept = minOf(half, {reach, reach, reach});
  const Vec3 centre = maxOf(kept - half, minOf(origin, half - kept));
  half = kept;
  placed.pose.position += placed.pose.rotation * centre;
  return placed;
}

}  // namespace troupe::detail
