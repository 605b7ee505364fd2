#include <troupe/core/math.hpp>
#include <troupe/core/transform.hpp>

namespace troupe {
namespace {

Vec3 unscaled(Vec3 v, Vec3 scale) {
  const auto divide = [](float a, float b) { return b == 0 ? a : a / b; };
  return {divide(v.x, scale.x), divide(v.y, scale.y), divide(v.z, scale.z)};
}

}  // namespace

Quat Quat::fromYaw(float degrees) { return fromAxisAngle({0, 1, 0}, degrees); }

Quat Quat::fromAxisAngle(Vec3 axis, float degrees) {
  // In multiples of pi, so that half and whole turns are exact. Adding zero turns -0 into 0.
  const float share = degrees / 360;
  const double halfTurns = std::abs(share) < 0x1p24F ? share : share * 0;  // A larger float is whole turns.
  const auto sinPi = [halfTurns](double more) {
    return static_cast<float>(detail::doubles::sinPi(halfTurns, more, 0));
  };
  const Vec3 v = normalized(axis) * sinPi(0) + Vec3{};
  return {v.x, v.y, v.z, sinPi(0.5) + 0.0F};
}

Quat normalized(Quat q) {
  // In doubles, where no float's square overflows or vanishes.
  const auto square = [](double x) { return x * x; };
  const double squared = square(q.x) + square(q.y) + square(q.z) + square(q.w);
  if (std::abs(squared - 1) < 1e-6) return q;
  if (squared == 0) return {};
  const auto scaled = [size = std::sqrt(squared)](double x) { return static_cast<float>(x / size); };
  return {scaled(q.x), scaled(q.y), scaled(q.z), scaled(q.w)};
}

Quat slerp(Quat a, Quat b, float t) {
  Quat turn = b * inverse(a);
  if (turn.w < 0) turn = {-turn.x, -turn.y, -turn.z, -turn.w};
  const Vec3 axis{turn.x, turn.y, turn.z};
  if (length(axis) == 0) return a;
  return normalized(Quat::fromAxisAngle(axis, t * math::degrees(2 * math::atan2(length(axis), turn.w))) * a);
}

float yawOf(Quat q) {
  const Vec3 forward = q * Vec3{0, 0, 1};
  return math::degrees(math::atan2(forward.x, forward.z));
}

Transform relativeTo(const Transform& parent, const Transform& world) {
  const Quat back = inverse(parent.rotation);
  return {unscaled(back * (world.position - parent.position), parent.scale), normalized(back * world.rotation),
          unscaled(world.scale, parent.scale)};
}

}  // namespace troupe
