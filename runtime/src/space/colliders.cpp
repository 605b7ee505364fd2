#include "space/colliders.hpp"

namespace troupe::detail {

Colliders::Colliders(State& state, Actors& actors)
    : actors_(&actors),
      records_("colliders", {{"asset", Type(Kind::name)}, {"digest", Type(Kind::int64)}}, state.lexicon()) {
  state.add(records_);
}

void Colliders::add(std::span<const AssetCollider> colliders) {
  const auto all = std::make_shared<ByAsset>(*held_);
  for (const auto& [asset, collider] : colliders) {
    const NameId id = records_.lexicon().intern(asset).id();
    all->erase(id);
    if (collider != nullptr) all->emplace(id, collider);
  }
  std::vector<Record> records;
  for (const auto& [asset, collider] : *all) records.push_back({asset, collider->digest()});
  records_.assign(records);
  hold(all);
}

void Colliders::hold(Held colliders) {
  held_.swap(colliders);
  if (held_ == colliders || *held_ == *colliders) return;
  // Caches point to polyhedra. To them, these are now other actors.
  for (ActorTable& table : actors_->tables()) {
    const auto isMesh = [](const Components::Entry& component) { return component.shape && component.shape->asset; };
    if (std::ranges::any_of(table.components().all(), isMesh)) table.mark(ActorColumns::id, Rows{0, table.size()});
  }
}

Solid Colliders::solidOf(NameId asset, const Transform& where) const {
  const auto found = held_->find(asset);
  if (found != held_->end()) return found->second->solidAt(where);
  return {scaled({ShapeKind::box, {0.5F, 0.5F, 0.5F}}, where.scale), {where.position, where.rotation}};
}

}  // namespace troupe::detail
