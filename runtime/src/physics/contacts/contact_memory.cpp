#include "physics/contacts/contact_memory.hpp"

#include "physics/limits.hpp"

namespace troupe::detail {
namespace {

/// Metres. Farther from the second piece's position, floats are too coarse to place the first in its space.
constexpr float farthestKept = 250;

Pose poseWithin(const Pose& outer, Vec3 offset, Quat rotation) {
  return {inverse(outer.rotation) * offset, inverse(outer.rotation) * rotation};
}

/// Whether a step could have given the contact, as far as that matters to keep the next step finite.
bool isPlausible(const Contact& contact, float reach) {
  const auto isNear = [&](const ContactPoint& point) {
    return lengthSquared(point.place) < 2 * reach * reach && std::abs(point.level) < 2 * (farthestKept + reach);
  };
  return contact.count > 0 && std::abs(lengthSquared(contact.normal) - 1) < 0.01F &&
         std::ranges::all_of(pointsOf(contact), isNear);
}

}  // namespace

bool stillHold(std::span<const Contact> contacts, const StoredPiece& first, const StoredPiece& second, Vec3 move) {
  // The point of a round piece stays under its middle as it rolls.
  if (contacts.empty() || first.solid.shape.radius > 0 || second.solid.shape.radius > 0) return false;
  const float tolerance = std::min(contactRange / 2, innerRadius(first.solid.shape) / 4);
  if (length(move) + first.swing + second.swing > contactRange / 2) return false;

  const Pose now = poseWithin(second.pose, first.pose.position - second.pose.position, first.pose.rotation);
  const float reach = outerRadius(first.solid.shape);
  const auto holds = [&](const Contact& contact) {
    const Quat turn = now.rotation * inverse(contact.pose.rotation);
    const float moved =
        distance(now.position, contact.pose.position) + 2 * reach * length(Vec3{turn.x, turn.y, turn.z});
    return moved < tolerance && isPlausible(contact, reach);
  };
  return lengthSquared(now.position) < farthestKept * farthestKept && std::ranges::all_of(contacts, holds);
}

void recall(Touch& touch, const StoredPiece& first, const StoredPiece& second) {
  const Contact& contact = touch.contact;
  touch.normal = second.pose.rotation * contact.normal;
  const float level = dot(first.pose.position - second.pose.position, touch.normal);
  for (std::size_t i = 0; i < contact.count; ++i) {
    touch.arms[i] = first.pose.rotation * contact.points[i].place;
    touch.gaps[i] = level + dot(touch.arms[i], touch.normal) - contact.points[i].level;
  }
}

void record(Touch& touch, const StoredPiece& first, const StoredPiece& second, const Approach& approach,
            std::span<const ManifoldPoint> points) {
  touch.normal = narrow(approach.way.normal);
  touch.lead = narrow(approach.lead);
  const Vec3 offset = first.pose.position - second.pose.position;

  Contact& contact = touch.contact;
  contact.pose = poseWithin(second.pose, offset + touch.lead, first.pose.rotation);
  contact.normal = inverse(second.pose.rotation) * touch.normal;
  for (const ManifoldPoint& point : points) {
    const Vec3 arm = touch.arms[contact.count] = narrow(point.arm);
    const float gap = touch.gaps[contact.count] = static_cast<float>(point.gap);
    contact.points[contact.count++] = {inverse(first.pose.rotation) * arm,
                                       dot(offset, touch.normal) + dot(arm, touch.normal) - gap};
  }
}

void inherit(Touch& touch, std::span<const Contact> before) {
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
  const float bearing = touch.leastGap() + touchingGap;
  for (std::size_t i = 0; i < contact.count; ++i) shares[i] = touch.gaps[i] > bearing ? 0 : (stayed[i] ? 1e-3F : 1);
  const float whole = (shares[0] + shares[1]) + (shares[2] + shares[3]);
  for (std::size_t i = 0; i < contact.count; ++i) points[i].impulse += orphaned * (shares[i] / whole);
}

}  // namespace troupe::detail
