#include "physics/collision/contact_finder.hpp"

#include "physics/limits.hpp"

namespace troupe::detail {
namespace {

std::pair<BodyKey, BodyKey> keysOf(const Contact& contact) { return {contact.first, contact.second}; }

}  // namespace

void ContactFinder::find(BodyStore& bodies, std::span<const Contact> before, std::vector<Touch>& touches) {
  findPairs(bodies);
  touches.clear();
  waking_.clear();
  waking_.reserve(2 * touches.capacity());
  auto old = before.begin();
  for (const Pair& pair : pairs_) {
    for (; old != before.end() && keysOf(*old) < pair.keys; ++old) carryOver(bodies, *old, touches);
    const bool continues = old != before.end() && keysOf(*old) == pair.keys;
    test(bodies, pair, continues ? &*old++ : nullptr, touches);
  }
  for (; old != before.end(); ++old) carryOver(bodies, *old, touches);

  for (const BodySlot slot : bodies.active()) {
    if (bodies[slot].disturbed) bodies.wake(slot);  // It is listed already, so the list stays as it is.
  }
  for (const BodySlot slot : waking_) bodies.wake(slot);
}

/// The pairs that have an active and a dynamic body, and whose exact bounds are within range.
void ContactFinder::findPairs(const BodyStore& bodies) {
  pairs_.clear();
  for (const BodySlot slot : bodies.active()) {
    const StoredBody& body = bodies[slot];
    const Bounds range = widened(body.bounds, contactRange);
    const auto consider = [&](BodySlot otherSlot) {
      const StoredBody& other = bodies[otherSlot];
      if (!overlap(range, other.bounds) || !interact(body, other)) return;
      if (body.key < other.key) {
        pairs_.push_back({{body.key, other.key}, slot, otherSlot});
      } else if (!other.isActive()) {
        pairs_.push_back({{other.key, body.key}, otherSlot, slot});
      }
    };
    bodies.nearDynamic(range, consider);
    if (body.isDynamic()) bodies.nearObstacles(range, consider);
  }
  // Sorted so that the result does not depend on the trees' shapes, which a restore does not reproduce.
  std::ranges::sort(pairs_, {}, &Pair::keys);
}

void ContactFinder::test(const BodyStore& bodies, const Pair& pair, const Contact* old, std::vector<Touch>& touches) {
  const bool isNew = old == nullptr || !isPlausible(*old);
  Contact contact = isNew ? Contact{pair.keys.first, pair.keys.second} : *old;
  narrowPhase_.update(bodies[pair.first], bodies[pair.second], contact);
  const bool touching = isPlausible(contact);
  if (touching) touches.push_back({contact, pair.first, pair.second, isNew});
  if (touching || !isNew) noteWaking(bodies, pair.first, pair.second, !touching);
}

/// A contact that is not among the pairs goes on only if it is asleep.
void ContactFinder::carryOver(const BodyStore& bodies, const Contact& old, std::vector<Touch>& touches) {
  const BodySlot first = bodies.find(old.first);
  const BodySlot second = bodies.find(old.second);
  if (first == noBody || second == noBody) {
    if (first != second) waking_.push_back(first == noBody ? second : first);
    return;
  }
  const StoredBody& a = bodies[first];
  const StoredBody& b = bodies[second];
  if (!a.isActive() && !b.isActive() && (a.isDynamic() || b.isDynamic()) && interact(a, b) && isPlausible(old)) {
    touches.push_back({old, first, second});
  } else {
    noteWaking(bodies, first, second, true);
  }
}

void ContactFinder::noteWaking(const BodyStore& bodies, BodySlot first, BodySlot second, bool ended) {
  const bool disturbed = bodies[first].disturbed || bodies[second].disturbed;
  for (const BodySlot slot : {first, second}) {
    const StoredBody& body = bodies[slot];
    if (body.isDynamic() && (disturbed || (ended && !body.isAwake()))) waking_.push_back(slot);
  }
}

}  // namespace troupe::detail
