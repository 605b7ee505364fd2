#include "physics/body_store.hpp"

#include <utility>

#include "core/bits.hpp"
#include "physics/limits.hpp"

namespace troupe::detail {

BodySlot BodyStore::add(const Body& body, bool disturbed, const Polyhedron* polyhedron) {
  if (firstFree_ == noBody) grow();
  const BodySlot slot = std::exchange(firstFree_, entry(firstFree_).next);
  Entry& added = entry(slot);
  load(slot, body, disturbed, polyhedron);
  link(slot);
  added.leaf = treeOf(added.body).insert(leafBounds(added.body), indexOf(slot));
  return slot;
}

void BodyStore::update(BodySlot slot, const Body& body, bool disturbed, const Polyhedron* polyhedron) {
  Entry& updated = entry(slot);
  BoundsTree& oldTree = treeOf(updated.body);
  load(slot, body, disturbed, polyhedron);
  if (BoundsTree& tree = treeOf(updated.body); &tree == &oldTree) {
    tree.move(updated.leaf, leafBounds(updated.body));
  } else {
    oldTree.remove(updated.leaf);
    updated.leaf = tree.insert(leafBounds(updated.body), indexOf(slot));
  }
}

void BodyStore::remove(BodySlot slot) {
  Entry& removed = entry(slot);
  treeOf(removed.body).remove(removed.leaf);
  setListed(slot, false);
  BodySlot* pointer = &buckets_[bucketOf(removed.body.key)];
  while (*pointer != slot) pointer = &entry(*pointer).next;
  *pointer = removed.next;
  removed.next = std::exchange(firstFree_, slot);
}

BodySlot BodyStore::find(BodyKey key) const {
  BodySlot slot = buckets_.empty() ? noBody : buckets_[bucketOf(key)];
  while (slot != noBody && (*this)[slot].key != key) slot = entries_[indexOf(slot)].next;
  return slot;
}

void BodyStore::wake(BodySlot slot) {
  StoredBody& body = (*this)[slot];
  if (!body.isDynamic()) return;
  body.motion.restSteps = 0;
  setListed(slot, true);
}

void BodyStore::finishStep(std::vector<BodySlot>& changed) {
  changed.reserve(active_.capacity());
  // Backwards, since the last one takes the place of one that leaves the list.
  for (std::size_t i = active_.size(); i-- > 0;) {
    const BodySlot slot = active_[i];
    StoredBody& body = (*this)[slot];
    Motion& published = given_[indexOf(slot)].motion;
    if (body.isDynamic() && !sameBits(body.motion, published)) {
      published = body.motion;
      body.bounds = boundsOf(body.shape, body.motion.pose);
      dynamic_.move(entry(slot).leaf, body.bounds);
      changed.push_back(slot);
    }
    body.disturbed = false;
    setListed(slot, body.isActive());
  }
  std::ranges::sort(changed, {}, [&](BodySlot slot) { return (*this)[slot].key; });
}

Bounds BodyStore::pathOf(const StoredBody& body) const { return swept(body.bounds, body.motion.velocity * dt_); }

std::size_t BodyStore::bucketOf(BodyKey key) const {
  const std::uint64_t mixed = (key.actor.value + static_cast<std::uint64_t>(key.shape)) * 0x9E3779B97F4A7C15;
  return (mixed >> 32U) & (buckets_.size() - 1);
}

void BodyStore::link(BodySlot slot) { entry(slot).next = std::exchange(buckets_[bucketOf((*this)[slot].key)], slot); }

/// Adds a free slot. All others are in use.
void BodyStore::grow() {
  const auto used = static_cast<std::uint32_t>(entries_.size());
  if (used == buckets_.size()) {
    buckets_.assign(std::max<std::size_t>(16, 2 * buckets_.size()), noBody);
    active_.reserve(buckets_.size());
    for (std::uint32_t i = 0; i < used; ++i) link(BodySlot{i});
  }
  entries_.emplace_back();
  given_.emplace_back();
  firstFree_ = BodySlot{used};
}

void BodyStore::load(BodySlot slot, const Body& body, bool disturbed, const Polyhedron* polyhedron) {
  given_[indexOf(slot)] = body;
  const Body limited = withinLimits(body);
  (*this)[slot] = {limited, boundsOf(limited.shape, limited.motion.pose), disturbed, polyhedron};
  setListed(slot, (*this)[slot].isActive());
}

void BodyStore::setListed(BodySlot slot, bool listed) {
  std::uint32_t& index = entry(slot).activeIndex;
  if (listed == (index != unlisted)) return;
  if (listed) {
    index = static_cast<std::uint32_t>(active_.size());
    active_.push_back(slot);
  } else {
    active_[index] = active_.back();
    entry(active_.back()).activeIndex = index;
    active_.pop_back();
    index = unlisted;
  }
}

}  // namespace troupe::detail
