#include "physics/impacts.hpp"

#include <bit>
#include <tuple>

namespace troupe::detail {
namespace {

std::pair<ActorId, ActorId> actorsOf(const Contact& contact) { return {contact.first.actor, contact.second.actor}; }

/// The touches of one pair of actors, the strongest first. That one gives the place and the normal.
Impact impactOf(const BodyStore& bodies, std::span<const Touch* const> touches) {
  const Contact& strongest = touches[0]->contact;
  const auto points = pointsOf(strongest);
  Vec3 sum;
  for (const ContactPoint& point : points) sum += point.onFirst;
  const Pose& pose = bodies[touches[0]->first].motion.pose;
  Impact impact{.first = strongest.first.actor,
                .second = strongest.second.actor,
                .point = pose.position + pose.rotation * (sum / static_cast<float>(points.size())),
                .normal = std::ranges::max(points, {}, &ContactPoint::impulse).normal,
                .firstReports = false,
                .secondReports = false};
  for (const Touch* touch : touches) {
    impact.impulse += touch->contact.impulse;
    impact.firstReports |= bodies[touch->first].reportHits != 0;
    impact.secondReports |= bodies[touch->second].reportHits != 0;
  }
  return impact;
}

}  // namespace

void Impacts::find(const BodyStore& bodies, std::span<const Touch> touches, std::span<const Contact> before) {
  const std::size_t room = std::bit_ceil(touches.size());
  begun_.reserve(room);
  touchedBefore_.reserve(room);
  impacts_.reserve(room);

  begun_.clear();
  for (const Touch& touch : touches) {
    if (touch.isNew) begun_.push_back(&touch);
  }
  if (begun_.empty()) return;
  std::ranges::sort(begun_, {},
                    [](const Touch* t) { return std::tuple(actorsOf(t->contact), -t->contact.impulse, t); });

  const auto actors = [](const Touch* touch) { return actorsOf(touch->contact); };
  touchedBefore_.assign(begun_.size(), 0);
  for (const Contact& old : before) {
    const auto found = std::ranges::lower_bound(begun_, actorsOf(old), {}, actors);
    if (found != begun_.end() && actors(*found) == actorsOf(old)) touchedBefore_[found - begun_.begin()] = 1;
  }
  for (auto first = begun_.begin(); first != begun_.end();) {
    const auto last = std::ranges::upper_bound(first, begun_.end(), actors(*first), {}, actors);
    if (touchedBefore_[first - begun_.begin()] == 0) impacts_.push_back(impactOf(bodies, {first, last}));
    first = last;
  }
}

}  // namespace troupe::detail
