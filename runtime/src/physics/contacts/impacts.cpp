#include "physics/contacts/impacts.hpp"

#include <bit>
#include <bitset>

namespace troupe::detail {
namespace {

std::pair<ActorId, ActorId> actorsOf(const Contact& contact) {
  return std::minmax(contact.first.actor, contact.second.actor);
}

std::pair<ActorId, ActorId> actorsIn(const Touch* touch) { return actorsOf(touch->contact); }

/// The touches of one pair of actors, the strongest first. That one gives the place and the normal.
Impact impactOf(const BodyStore& bodies, std::span<const Touch* const> touches) {
  const Touch& strongest = *touches[0];
  Vec3 sum;
  float count = 0;
  for (std::size_t i = 0; i < strongest.contact.count; ++i) {
    if (strongest.terms.gaps[i] > std::ranges::min(strongest.terms.gaps) + contactRange) continue;
    sum += vectorOf(strongest.terms.arms[i]);
    ++count;
  }
  const auto [lower, higher] = actorsOf(strongest.contact);
  const Vec3 normal = vectorOf(strongest.terms.normal);
  // The lead is against the second, which has gone its own part of the way meanwhile.
  const Vec3 travel = bodies[strongest.first].travel;
  const float whole = distance(travel, bodies[strongest.second].travel);
  const float share = whole > 0 ? std::min(length(strongest.lead) / whole, 1.0F) : 0;

  Impact impact{.first = lower,
                .second = higher,
                .point = bodies[strongest.firstPiece].pose.position + travel * share + sum / count,
                .normal = lower == strongest.contact.first.actor ? normal : Vec3{} - normal,
                .firstReports = false,
                .secondReports = false};
  for (const Touch* touch : touches) {
    impact.impulse += touch->contact.impulse;
    for (const PieceSlot slot : {touch->firstPiece, touch->secondPiece})
      (bodies[slot].key.actor == lower ? impact.firstReports : impact.secondReports) |=
          bodies[slot].surface.reportHits != 0;
  }
  return impact;
}

}  // namespace

void Impacts::find(const BodyStore& bodies, std::span<Touch> touches,
                   std::initializer_list<std::span<const Contact>> before) {
  const std::size_t room = std::bit_ceil(touches.size());
  begun_.reserve(room);
  touchedBefore_.reserve(room);
  impacts_.reserve(room);

  findBegun(bodies, touches);
  if (begun_.empty()) return;
  touchedBefore_.assign(begun_.size(), 0);
  for (const std::span<const Contact> contacts : before) noteTouchedBefore(contacts);

  for (auto first = begun_.begin(); first != begun_.end();) {
    const auto last = std::ranges::upper_bound(first, begun_.end(), actorsIn(*first), {}, actorsIn);
    if (touchedBefore_[first - begun_.begin()] == 0) impacts_.push_back(impactOf(bodies, {first, last}));
    first = last;
  }
}

void Impacts::findBegun(const BodyStore& bodies, std::span<Touch> touches) {
  begun_.clear();
  for (Touch& touch : touches) {
    const bool hadMet = touch.contact.met != 0 && touch.leastGap <= contactRange;
    const bool meets = touch.leastGap <= touchingGap || touch.contact.impulse > 0;
    touch.contact.met = hadMet || meets ? 1 : 0;
    // A character finds its own hits with all but dynamic bodies.
    if (meets && !hadMet && (bodies[touch.first].isDynamic() || bodies[touch.second].isDynamic()))
      begun_.push_back(&touch);
  }
  std::ranges::sort(begun_, {}, [](const Touch* t) { return std::tuple(actorsIn(t), -t->contact.impulse, t); });
}

void Impacts::noteTouchedBefore(std::span<const Contact> contacts) {
  std::bitset<1024> suspects;  // Spares most contacts the search.
  const auto bitOf = [&](const Contact& each) {
    return (each.first.actor.value + each.second.actor.value) % suspects.size();
  };
  for (const Touch* touch : begun_) suspects[bitOf(touch->contact)] = true;

  for (const Contact& old : contacts) {
    if (!suspects[bitOf(old)] || old.met == 0) continue;
    const auto found = std::ranges::lower_bound(begun_, actorsOf(old), {}, actorsIn);
    if (found != begun_.end() && actorsIn(*found) == actorsOf(old)) touchedBefore_[found - begun_.begin()] = 1;
  }
}

}  // namespace troupe::detail
