#include "physics/contacts/contact_memory.hpp"

#include "physics/limits.hpp"

namespace troupe::detail {
namespace {

/// Metres. Farther from the second piece's position, floats are too coarse to place the first in its space.
constexpr float farthestKept = 250;

/// That of the first in the second's space, once it has moved by `lead`.
Pose poseWithin(const StoredPiece& second, const StoredPiece& first, Vec3 lead = {}) {
  return {second.basis.toOwn(first.pose.position - second.pose.position + lead),
          inverse(second.pose.rotation) * first.pose.rotation};
}

void setPoint(Touch& touch, std::size_t index, Vec3 arm, float gap) {
  touch.terms.arms[index] = tripleOf(arm);
  touch.terms.gaps[index] = gap;
  touch.leastGap = std::min(touch.leastGap, gap);
}

}  // namespace

TROUPE_FLATTEN bool stillHold(std::span<const Contact> contacts, const StoredPiece& first, const StoredPiece& second,
                              Vec3 move) {
  // The point of a round piece stays under its middle as it rolls.
  if (contacts.empty() || first.solid.shape.radius > 0 || second.solid.shape.radius > 0) return false;
  const float tolerance = std::min(contactRange / 2, innerRadius(first.solid.shape) / 4);
  if (length(move) + first.swing + second.swing > contactRange / 2) return false;

  const Pose now = poseWithin(second, first);
  const auto holds = [&](const Contact& contact) {
    const auto& [position, was] = contact.pose;
    const Vec3 turn{now.rotation.x - was.x, now.rotation.y - was.y, now.rotation.z - was.z};
    const float angle = 2 * std::sqrt(lengthSquared(turn) + (now.rotation.w - was.w) * (now.rotation.w - was.w));
    return distance(now.position, position) + angle * first.radius < tolerance && contact.count > 0;
  };
  return lengthSquared(now.position) < farthestKept * farthestKept && std::ranges::all_of(contacts, holds);
}

TROUPE_FLATTEN void recall(Touch& touch, const Contact& contact, const StoredPiece& first, const StoredPiece& second) {
  const Vec3 normal = second.basis.toWorld(contact.normal);
  touch.terms.normal = tripleOf(normal);
  const float level = dot(first.pose.position - second.pose.position, normal);
  for (std::size_t i = 0; i < contact.count; ++i) {
    const Vec3 arm = first.basis.toWorld(contact.points[i].place);
    setPoint(touch, i, arm, level + dot(arm, normal) - contact.points[i].level);
  }
}

TROUPE_FLATTEN void record(Touch& touch, const StoredPiece& first, const StoredPiece& second, const Approach& approach,
                           std::span<const ManifoldPoint> points) {
  const Vec3 normal = narrow(approach.way.normal);
  touch.terms.normal = tripleOf(normal);
  touch.lead = narrow(approach.lead);
  const float level = dot(first.pose.position - second.pose.position, normal);

  Contact& contact = touch.contact;
  contact.pose = poseWithin(second, first, touch.lead);
  contact.normal = second.basis.toOwn(normal);
  for (const ManifoldPoint& point : points) {
    const Vec3 arm = narrow(point.arm);
    const auto gap = static_cast<float>(point.gap);
    setPoint(touch, contact.count, arm, gap);
    contact.points[contact.count++] = {first.basis.toOwn(arm), level + dot(arm, normal) - gap};
  }
}

TROUPE_FLATTEN void inherit(Touch& touch, std::span<const Contact> before) {
  if (before.empty()) return;
  Contact& contact = touch.contact;
  const auto likeness = [&](const Contact& other) { return dot(other.normal, contact.normal); };
  const Contact& old = *std::ranges::max_element(before, {}, likeness);
  contact.met = old.met;
  // The normal on a sphere turns in its space as it rolls.
  const bool isOnePoint = before.size() == 1 && old.count == 1 && contact.count == 1;
  if (!isOnePoint && !(likeness(old) > 0.95F)) return;
  contact.friction = old.friction;
  contact.turningFriction = old.turningFriction;

  // Points that have stayed keep their impulses. The load of those that went is shared among those that came,
  // or else among the others, as far as they touch.
  const auto points = pointsOf(contact);
  std::array<bool, 4> stayed{};
  float orphaned = 0;
  for (const ContactPoint& earlier : pointsOf(old)) {
    const auto away = [&](const ContactPoint& point) { return lengthSquared(point.place - earlier.place); };
    const auto nearest = std::ranges::min_element(points, {}, away);
    const bool stays = away(*nearest) < contactRange * contactRange;
    (stays ? nearest->impulse : orphaned) += limited(earlier.impulse, 0, maxImpulse);
    stayed[static_cast<std::size_t>(nearest - points.begin())] |= stays;
  }
  std::array<float, 4> shares{};
  const float bearing = touch.leastGap + touchingGap;
  for (std::size_t i = 0; i < contact.count; ++i)
    shares[i] = touch.terms.gaps[i] > bearing ? 0 : (stayed[i] ? 1e-3F : 1);
  const float whole = (shares[0] + shares[1]) + (shares[2] + shares[3]);
  for (std::size_t i = 0; i < contact.count; ++i) points[i].impulse += orphaned * (shares[i] / whole);
}

}  // namespace troupe::detail
