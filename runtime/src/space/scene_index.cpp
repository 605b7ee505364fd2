#include "space/scene_index.hpp"

#include "core/bits.hpp"
#include "core/hash.hpp"
#include "physics/limits.hpp"
#include "space/solids.hpp"

namespace troupe::detail {
namespace {

/// What moves is given room in the tree to go on as it does.
constexpr float movesAhead = 12;
constexpr float farthestAhead = 2;

bool hasPrimitiveRoot(const ActorTable& table) {
  const auto& root = table.components()[0].shape;
  return root && !root->asset;
}

bool isOfVisitors(const ActorTable& table) { return table.definition().overlaps != Presence::none; }

/// Whether only an actor's stage and transform decide its entry: it has one, for a root whose settings are constants.
bool hasPlainRoot(const ShapeMirror<std::uint32_t>& mirror) {
  const ActorTable& table = mirror.table();
  return mirror.shapes().size() == 1 && hasPrimitiveRoot(table) && !table.components()[0].shape->height &&
         !table.components().readsProps() &&
         (isOfVisitors(table) || table.components()[0].shape->canHave(Collision::block));
}

/// A character rides on a component's pose, of which a solid may round some away. And a new polyhedron may have the
/// address of an old one.
std::uint64_t digestBeyond(const SceneIndex::Entry& entry, Location actor, std::size_t component) {
  if (!entry.character && !actor.table->components()[component].shape->asset) return 0;
  const Polyhedron* polyhedron = entry.solid.polyhedron;
  return hashOf(std::array{poseOf(actor.transformOf(component))}) + (polyhedron != nullptr ? polyhedron->digest() : 0);
}

bool isSameBlocker(const SceneIndex::Entry& a, const SceneIndex::Entry& b) {
  return static_cast<const Obstacle&>(a) == b && a.filter == b.filter && a.playing == b.playing && a.blocks == b.blocks;
}

}  // namespace

SceneIndex::SceneIndex(Actors& actors, const Seats& seats, const Colliders& colliders, Families& families)
    : actors_(&actors), seats_(&seats), colliders_(&colliders), families_(&families) {}

void SceneIndex::prepare() {
  for (ActorTable& table : actors_->tables()) {
    if (Crowd::suits(table)) {
      crowds_.emplace_back(table);
    } else if (isOfVisitors(table) || table.components().canBlock()) {
      watch(table);
    }
  }
}

void SceneIndex::watch(ActorTable& table) {
  if (std::ranges::any_of(mirrors_, [&](const auto& mirror) { return &mirror.table() == &table; })) return;
  std::vector<std::size_t> shapes = table.components().shapesThatCan(Collision::block);
  if (hasPrimitiveRoot(table) && (shapes.empty() || shapes[0] != 0)) shapes.insert(shapes.begin(), 0);
  std::vector<ColumnIndex> alsoWatched;
  if (table.motion.rigid) alsoWatched.push_back(table.motion.rigid->kinematic);
  if (!shapes.empty()) mirrors_.emplace_back(table, std::move(shapes), alsoWatched).keepCopies();
}

/// A pawn is a visitor whatever its class, and to become one or cease to be one leaves no mark in its table.
void SceneIndex::notePawns() {
  if (!std::exchange(pawnsAreStale_, false) && std::ranges::equal(pawns_, seats_->pawns())) return;
  const auto revisit = [&](ActorId id) {
    const Location actor = actors_->locate(id);
    if (!actor || isOfVisitors(*actor.table)) return;
    watch(*actor.table);
    actor.table->mark(ActorColumns::id, actor.row);
  };
  std::ranges::for_each(pawns_, revisit);
  pawns_.clear();
  std::ranges::copy(seats_->pawns(), std::back_inserter(pawns_));
  std::ranges::for_each(pawns_, revisit);
}

std::optional<SceneIndex::Entry> SceneIndex::entryOf(Location actor, std::size_t component) const {
  const ActorTable& table = *actor.table;
  const ShapeSettings& settings = *table.components()[component].shape;
  const bool blocks = settings.has(Collision::block, table, actor.row);
  const auto visits = [&] {
    return component == 0 && hasPrimitiveRoot(table) && actor.get(settings.enabled) &&
           (isOfVisitors(table) || std::ranges::find(pawns_, actor.id()) != pawns_.end());
  };
  if (!actor.alive() || !(blocks || visits())) return std::nullopt;
  Obstacle obstacle{.key = {actor.id(), table.components()[component].name.id()},
                    .solid = solidOf(actor, component, *colliders_),
                    .dynamic = blocks && families_->wholeOf(actor),
                    .character = component == 0 && table.motion.mover == Mover::character,
                    .reportHits = settings.reportHits.of(table, actor.row)};
  obstacle.solid.shape = withinLimits(obstacle.solid.shape);
  return Entry{obstacle,
               actor.table,
               actor.row,
               settings.filter(table, actor.row),
               actor.playing(),
               blocks,
               table.motion.mover == Mover::projectile};
}

void SceneIndex::refresh(Location actor, std::size_t component, std::optional<Item>& slot) {
  const std::optional<Entry> entry = entryOf(actor, component);
  if (!entry) {
    if (slot) drop(*std::exchange(slot, std::nullopt));
    return;
  }
  const std::uint64_t digest = digestBeyond(*entry, actor, component);
  const bool changed = !slot || !isSameBlocker(*entry, entries_[*slot]) || digest != places_[*slot].digest;
  if (!slot) {
    slot = insert(*entry);
  } else if (changed) {
    noteChange(*slot);
    if (entry->solid != entries_[*slot].solid) moveLeaf(*slot, entry->solid);
  }
  entries_[*slot] = *entry;
  places_[*slot].scale = actor.get(ActorColumns::scale);
  places_[*slot].digest = digest;
  if (entry->character) characterLayers_ |= entry->filter.layer;
  if (changed) noteChange(*slot);
}

/// Gives it an item and a leaf.
SceneIndex::Item SceneIndex::insert(const Entry& entry) {
  if (unused_.empty()) {
    unused_.push_back(static_cast<Item>(entries_.size()));
    entries_.emplace_back();
    places_.emplace_back();
    unused_.reserve(entries_.capacity());
  }
  const Item item = unused_.back();
  unused_.pop_back();
  const Bounds bounds = boundsOf(entry.solid.shape, entry.solid.pose);
  places_[item] = {treeOf(entry).insert(bounds, item), bounds};
  return item;
}

void SceneIndex::noteChange(Item item) const {
  if (entries_[item].blocks) onBlockerChanged(places_[item].bounds);
}

/// The short way for a plain root. Returns false, and does nothing, if more than its pose and its row have changed.
TROUPE_FLATTEN bool SceneIndex::follow(Location actor, Item item) {
  Entry& entry = entries_[item];
  if (!actor.playing() || !entry.playing || actor.get(ActorColumns::scale) != places_[item].scale) return false;
  if (entry.blocks && entry.dynamic != static_cast<bool>(families_->wholeOf(actor))) return false;
  const Pose pose{actor.get(ActorColumns::position), actor.get(ActorColumns::rotation)};
  if (!sameBits(pose, entry.solid.pose)) {
    noteChange(item);
    moveLeaf(item, {entry.solid.shape, pose});
    entry.solid.pose = pose;
    noteChange(item);
  }
  entry.row = actor.row;
  return true;
}

/// The entry must still have the solid as it was.
void SceneIndex::moveLeaf(Item item, const Solid& solid) {
  const Vec3 moved = solid.pose.position - entries_[item].solid.pose.position;
  places_[item].bounds = boundsOf(solid.shape, solid.pose);
  treeOf(entries_[item]).move(places_[item].leaf, places_[item].bounds, limited(moved * movesAhead, farthestAhead));
}

void SceneIndex::drop(Item item) {
  noteChange(item);
  treeOf(entries_[item]).remove(places_[item].leaf);
  unused_.push_back(item);
}

void SceneIndex::catchUp(Needed needed) {
  families_->catchUp();
  notePawns();
  needed_ = needed;
  std::size_t inCrowds = 0;
  for (Crowd& crowd : crowds_) {
    if (isWanted(crowd.table())) crowd.catchUp();
    inCrowds += crowd.tree().size();
  }
  for (ShapeMirror<Item>& mirror : mirrors_) {
    if (!isWanted(mirror.table())) continue;
    const bool isPlain = hasPlainRoot(mirror);
    const auto refreshAll = [&](Location actor, ShapeMirror<Item>::Slots slots) {
      if (const std::optional<Item> root = slots[0]; isPlain && root && follow(actor, *root)) return;
      for (std::size_t i = 0; i < slots.size(); ++i) refresh(actor, mirror.shapes()[i], slots[i]);
    };
    mirror.catchUp([&](Item item) { drop(item); }, refreshAll, [&](Item item, Row row) { entries_[item].row = row; });
  }
  tree_.rebuildIfGrown();
  characters_.rebuildIfGrown();
  findings.reserve(std::bit_ceil(entries_.size() + inCrowds));
}

}  // namespace troupe::detail
