#include "core/geometry.hpp"

#include "core/wide_vector.hpp"

namespace troupe::detail {
namespace {

/// Shapes this close touch: decimal sizes and positions that should meet exactly are rounded to floats.
constexpr double slack = 1e-6;

/// The middle of a capsule or a sphere: the points at(0) to at(1).
struct Segment {
  Vector start;
  Vector span;

  Vector at(double t) const { return start + span * t; }
  Vector nearestTo(Vector point) const {
    const double squared = dot(span, span);
    return squared > 0 ? at(std::clamp(dot(point - start, span) / squared, 0.0, 1.0)) : start;
  }
};

Segment segmentOf(const Shape& shape, const Pose& pose) {
  if (shape.kind == ShapeKind::sphere) return {wide(pose.position), {}};
  const Vector half = axesOf(pose.rotation)[1] * shape.halfHeight;
  return {wide(pose.position) - half, half * 2};
}

/// The shortest vector between two segments.
Vector gap(const Segment& a, const Segment& b) {
  const Vector normal = cross(a.span, b.span);
  const double squared = dot(normal, normal);
  const double crossing = squared > 0 ? dot(cross(b.start - a.start, b.span), normal) / squared : 0;
  const Vector onB = b.nearestTo(a.at(std::clamp(crossing, 0.0, 1.0)));
  return a.nearestTo(onB) - onB;
}

/// The shortest vector from a box around the origin to a point.
Vector gap(Vector half, Vector p) {
  return p -
         Vector{std::clamp(p.x, -half.x, half.x), std::clamp(p.y, -half.y, half.y), std::clamp(p.z, -half.z, half.z)};
}

/// Along a segment, the slope of the squared distance rises, and is linear between the planes of the box's faces.
Vector gap(Vector half, const Segment& segment) {
  const auto slope = [&](double t) { return dot(gap(half, segment.at(t)), segment.span); };
  if (slope(0) >= 0) return gap(half, segment.at(0));
  if (slope(1) <= 0) return gap(half, segment.at(1));
  double falling = 0;
  double rising = 1;
  for (const auto axis : {&Vector::x, &Vector::y, &Vector::z}) {
    if (segment.span.*axis == 0) continue;
    for (const double face : {-(half.*axis), half.*axis}) {
      const double t = (face - segment.start.*axis) / segment.span.*axis;
      if (t > falling && t < rising) (slope(t) < 0 ? falling : rising) = t;
    }
  }
  const double share = slope(falling) / (slope(falling) - slope(rising));
  return gap(half, segment.at(falling + (rising - falling) * share));
}

bool within(Vector gap, double distance) { return dot(gap, gap) <= (distance + slack) * (distance + slack); }

bool boxMeetsRound(const Shape& box, const Pose& boxPose, const Shape& round, const Pose& roundPose) {
  const Axes axes = axesOf(boxPose.rotation);
  const Segment segment = segmentOf(round, roundPose);
  const Segment local{alongAxes(axes, segment.start - wide(boxPose.position)), alongAxes(axes, segment.span)};
  return within(gap(wide(absOf(box.halfExtents)), local), round.radius);
}

/// Two boxes are apart only if they are so along a face's normal, or across an edge of each.
bool boxMeetsBox(const Shape& a, const Pose& poseA, const Shape& b, const Pose& poseB) {
  const Axes axesA = axesOf(poseA.rotation);
  const Axes axesB = axesOf(poseB.rotation);
  const Vector offset = wide(poseB.position) - wide(poseA.position);
  const auto reach = [](Vec3 half, Vector v) {
    return std::abs(half.x * v.x) + std::abs(half.y * v.y) + std::abs(half.z * v.z);
  };
  const auto separates = [&](Vector axis) {
    return std::abs(dot(offset, axis)) >
           reach(a.halfExtents, alongAxes(axesA, axis)) + reach(b.halfExtents, alongAxes(axesB, axis)) + slack;
  };
  const auto separatesAcross = [&](Vector edge) {
    return std::ranges::any_of(axesB, [&](Vector other) { return separates(cross(edge, other)); });
  };
  return std::ranges::none_of(axesA, separates) && std::ranges::none_of(axesB, separates) &&
         std::ranges::none_of(axesA, separatesAcross);
}

}  // namespace

Shape shrunk(const Shape& shape, float by) {
  return {shape.kind, maxOf(shape.halfExtents - Vec3{by, by, by}, {}), std::max(shape.radius - by, 0.0F),
          shape.halfHeight};
}

float innerRadius(const Shape& shape) {
  const Vec3 half = shape.halfExtents;
  return shape.kind == ShapeKind::box ? std::min({half.x, half.y, half.z}) : shape.radius;
}

float outerRadius(const Shape& shape) {
  return shape.kind == ShapeKind::box ? length(shape.halfExtents) : shape.radius + shape.halfHeight;
}

Bounds boundsAround(std::span<const Vec3> points) {
  Bounds bounds{points[0], points[0]};
  for (const Vec3 point : points) bounds = merged(bounds, {point, point});
  return bounds;
}

Bounds boundsOf(const Shape& shape, const Pose& pose) {
  const auto turned = [&](Vec3 v) { return absOf(pose.rotation * v); };
  Vec3 reach{shape.radius, shape.radius, shape.radius};
  if (shape.kind == ShapeKind::capsule) reach += turned({0, shape.halfHeight, 0});
  if (shape.kind == ShapeKind::box) {
    const Vec3 half = shape.halfExtents;
    reach = turned({half.x, 0, 0}) + turned({0, half.y, 0}) + turned({0, 0, half.z});
  }
  const float size = 1 + reach.x + reach.y + reach.z;
  reach += Vec3{size, size, size} * 4e-6F + absOf(pose.position) * 2e-7F;
  return {pose.position - reach, pose.position + reach};
}

bool overlap(const Shape& a, const Pose& poseA, const Shape& b, const Pose& poseB) {
  if (a.kind == ShapeKind::box) {
    return b.kind == ShapeKind::box ? boxMeetsBox(a, poseA, b, poseB) : boxMeetsRound(a, poseA, b, poseB);
  }
  if (b.kind == ShapeKind::box) return boxMeetsRound(b, poseB, a, poseA);
  return within(gap(segmentOf(a, poseA), segmentOf(b, poseB)), double{a.radius} + b.radius);
}

}  // namespace troupe::detail
