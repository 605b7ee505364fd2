#include "features/character/neighbourhood.hpp"

namespace troupe::detail {

void Neighbourhood::begin(Location character, const Solid& capsule) {
  character_ = character.id();
  filter_ = character.table->components()[0].shape->filter(*character.table, character.row);
  seen_ = boundsOf(capsule.shape, capsule.pose);
  jostling_.begin(character_, capsule);
  scene_->searchCharacters(seen_, filter_, [&](const SceneIndex::Entry& entry) {
    if (blocks(entry)) jostling_.meet(entry);
    return !jostling_.isInHeap();
  });
}

std::span<const Obstacle* const> Neighbourhood::near(const Bounds& bounds) {
  seen_ = merged(seen_, bounds);
  nearby_.clear();
  const auto consider = [&](const SceneIndex::Entry& entry) {
    if (blocks(entry)) nearby_.push_back(&entry);
    return true;
  };
  scene_->forEachNearButCharacters(bounds, consider);
  // If each in a heap looked at all the others, the heap would take quadratic time.
  if (!jostling_.isInHeap()) scene_->searchCharacters(bounds, filter_, consider);
  // Sorted so that the result does not depend on the tree's shape, which a restore does not reproduce.
  std::ranges::sort(nearby_, {}, &Obstacle::key);
  return nearby_;
}

bool Neighbourhood::carries(Location actor) const {
  return actor.table->mayBeAttached && attachments_->rootOf(actor.id()) == character_;
}

bool Neighbourhood::blocks(const SceneIndex::Entry& entry) const {
  return entry.blocks && entry.playing && entry.key.actor != character_ && meet(entry.filter, filter_) &&
         !carries({entry.table, entry.row});
}

}  // namespace troupe::detail
