#include "world/scene_index.hpp"

#include "physics/limits.hpp"
#include "world/actor_bodies.hpp"

namespace troupe::detail {
namespace {

bool hasVisitingRoot(const ActorTable& table) {
  const auto& root = table.components()[0].shape;
  return table.definition().overlaps != Presence::none && root && !root->asset;
}

}  // namespace

SceneIndex::SceneIndex(Actors& actors, const Colliders& colliders) : colliders_(&colliders) {
  for (ActorTable& table : actors.tables()) {
    std::vector<std::size_t> shapes = table.components().shapesThatCan(Collision::block);
    if (hasVisitingRoot(table) && (shapes.empty() || shapes[0] != 0)) shapes.insert(shapes.begin(), 0);
    if (!shapes.empty()) mirrors_.emplace_back(table, std::move(shapes), Reader::scene).keepCopies();
  }
}

std::optional<SceneIndex::Entry> SceneIndex::entryOf(Location actor, std::size_t component) const {
  const ActorTable& table = *actor.table;
  const ShapeSettings& settings = *table.components()[component].shape;
  const bool blocks = settings.has(Collision::block, table, actor.row);
  const bool visits = component == 0 && hasVisitingRoot(table) && settings.enabled.of(table, actor.row);
  if (!actor.alive() || !(blocks || visits)) return std::nullopt;
  Obstacle obstacle{.key = {actor.id(), table.components()[component].name.id()},
                    .solid = solidOf(actor, component, *colliders_),
                    .dynamic = component == 0 && table.extra().dynamic,
                    .reportHits = settings.reportHits.of(table, actor.row)};
  obstacle.solid.shape = withinLimits(obstacle.solid.shape);
  return Entry{obstacle, settings.filter(table, actor.row), actor.playing(), blocks,
               table.extra().movers.projectile.has_value()};
}

void SceneIndex::refresh(const std::optional<Entry>& entry, std::optional<Item>& slot) {
  if (!entry) {
    if (slot) drop(*std::exchange(slot, std::nullopt));
    return;
  }
  // A polyhedron may have been replaced by another at the same address.
  if (!slot || *entry != entries_[*slot] || entry->solid.polyhedron != nullptr) ++revision_;
  const Solid& solid = entry->solid;
  if (!slot) {
    if (unused_.empty()) {
      unused_.push_back(static_cast<Item>(entries_.size()));
      entries_.emplace_back();
      leaves_.emplace_back();
      unused_.reserve(entries_.capacity());
      findings.reserve(entries_.capacity());
    }
    slot = unused_.back();
    unused_.pop_back();
    leaves_[*slot] = tree_.insert(boundsOf(solid.shape, solid.pose), *slot);
  } else if (solid != entries_[*slot].solid) {
    tree_.move(leaves_[*slot], boundsOf(solid.shape, solid.pose));
  }
  entries_[*slot] = *entry;
}

void SceneIndex::drop(Item item) {
  ++revision_;
  tree_.remove(leaves_[item]);
  unused_.push_back(item);
}

void SceneIndex::catchUp() {
  for (ShapeMirror<Item>& mirror : mirrors_) {
    const auto refreshAll = [&](Location actor, ShapeMirror<Item>::Slots slots) {
      for (std::size_t i = 0; i < slots.size(); ++i) refresh(entryOf(actor, mirror.shapes()[i]), slots[i]);
    };
    mirror.catchUp([&](Item item) { drop(item); }, refreshAll);
  }
}

}  // namespace troupe::detail
