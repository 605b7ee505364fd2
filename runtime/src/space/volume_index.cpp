#include "space/volume_index.hpp"

#include "space/solids.hpp"

namespace troupe::detail {

VolumeIndex::VolumeIndex(Actors& actors, const Seats& seats) : actors_(&actors), seats_(&seats) {}

void VolumeIndex::prepare() {
  for (ActorTable& table : actors_->tables()) {
    if (table.definition().overlaps != Presence::none) {
      std::vector<ColumnIndex> sizes = table.components().inputs();
      std::erase_if(
          sizes, [](ColumnIndex c) { return c == ActorColumns::position.index || c == ActorColumns::rotation.index; });
      visitors_.push_back({&table, table.addReader(), table.addReader(), std::move(sizes)});
    }
    std::vector<std::size_t> shapes = table.components().shapesThatCan(Collision::overlap);
    if (!shapes.empty()) mirrors_.emplace_back(table, std::move(shapes));
  }
}

VolumeIndex::Placed VolumeIndex::place(Location actor, std::size_t component) {
  const ShapeSettings& settings = *actor.table->components()[component].shape;
  const Solid solid = primitiveOf(actor, component);
  return {actor.id(), solid.shape, solid.pose, settings.filter(*actor.table, actor.row)};
}

std::optional<VolumeIndex::Placed> VolumeIndex::placeVisitor(Location actor) {
  if (!actor.playing()) return std::nullopt;
  const auto& root = actor.table->components()[0].shape;
  if (root && !root->enabled.of(*actor.table, actor.row)) return std::nullopt;
  if (root && !root->asset && actor.table->definition().overlaps != Presence::point) return place(actor, 0);
  return Placed{
      actor.id(), {}, {actor.get(ActorColumns::position)}, root ? root->filter(*actor.table, actor.row) : Filter{}};
}

void VolumeIndex::drop(Item item) {
  tree_.remove(volumes_[item].leaf);
  volumes_[item].actor = {};
  unused_.push_back(item);
}

void VolumeIndex::refresh(Location actor, std::size_t component, std::optional<Item>& slot) {
  const ShapeSettings& settings = *actor.table->components()[component].shape;
  if (!actor.playing() || !settings.has(Collision::overlap, *actor.table, actor.row)) {
    if (slot) drop(*std::exchange(slot, std::nullopt));
    return;
  }
  Placed volume = place(actor, component);
  volume.shape = shrunk(volume.shape, limited(actor.get(settings.inset), 0, maxSize));
  if (slot) {
    const Placed& old = volumes_[*slot];
    volume.leaf = old.leaf;
    if (volume.shape != old.shape || volume.pose != old.pose) {
      tree_.move(old.leaf, boundsOf(volume.shape, volume.pose));
      occupancyReach_.reset();
    }
  } else {
    if (unused_.empty()) {
      unused_.push_back(static_cast<Item>(volumes_.size()));
      volumes_.emplace_back();
    }
    slot = unused_.back();
    unused_.pop_back();
    volume.leaf = tree_.insert(boundsOf(volume.shape, volume.pose), *slot);
    occupancyReach_.reset();
  }
  volumes_[*slot] = volume;
}

void VolumeIndex::catchUpVolumes() {
  for (ShapeMirror<Item>& mirror : mirrors_) {
    const auto refreshAll = [&](Location actor, ShapeMirror<Item>::Slots slots) {
      for (std::size_t i = 0; i < slots.size(); ++i) refresh(actor, mirror.shapes()[i], slots[i]);
    };
    volumesChanged_ |= mirror.catchUp([&](Item item) { drop(item); }, refreshAll);
  }
  tree_.rebuildIfGrown();
}

Location VolumeIndex::nextAt(Vec3 point, const ClassInfo* base, ActorId last) {
  catchUpVolumes();
  Location next;
  tree_.query({point, point}, [&](Item item) {
    const Placed& volume = volumes_[item];
    if (volume.actor <= last || (next && next.id() < volume.actor)) return;
    const Location actor = actors_->locate(volume.actor);
    if ((base == nullptr || actor.table->info().isA(*base)) && overlap(volume.shape, volume.pose, {}, {point}))
      next = actor;
  });
  return next;
}

bool VolumeIndex::catchUp() {
  catchUpVolumes();
  bool changed = std::exchange(volumesChanged_, false);
  for (const Visitors& each : visitors_)
    changed |= each.table->takeMarks(each.changes, each.table->components().inputs());

  // They are few and mostly moving, so they are not watched.
  changed = changed || !otherPawns_.empty();
  otherPawns_.clear();
  for (const ActorId id : seats_->pawns()) {
    const Location pawn = actors_->living(id);
    if (pawn && pawn.table->definition().overlaps == Presence::none) otherPawns_.push_back(pawn);
  }
  return changed || !otherPawns_.empty();
}

void VolumeIndex::addSuspect(Location actor) {
  const auto visitor = placeVisitor(actor);
  if (!visitor) return;
  suspects_.push_back(*visitor);
  suspectBounds_.push_back(boundsOf(visitor->shape, visitor->pose));
}

void VolumeIndex::findSuspects() {
  suspects_.clear();
  suspectBounds_.clear();
  const bool sifts = prepareOccupancy();
  for (const Visitors& each : visitors_) {
    const Cells<Vec3> places = each.table->cells(ActorColumns::position);
    for (Row row = 0; row < each.table->size(); ++row) {
      const Vec3 at = places.load(row);
      if (!sifts || occupancy_.mayHold(at.x, at.y, at.z)) addSuspect({each.table, row});
    }
  }
  for (const Location pawn : otherPawns_) addSuspect(pawn);
}

float VolumeIndex::reachOf(Visitors& visitors) {
  ActorTable& table = *visitors.table;
  const auto& root = table.components()[0].shape;
  if (!root || !table.takeMarks(visitors.sizeChanges, visitors.sizes)) return visitors.reach;
  visitors.reach = 0;
  for (Row row = 0; row < table.size(); ++row) {
    const Shape shape = root->shape(table, row, table.get(ActorColumns::scale, row));
    const Vec3 size = boundsOf({.radius = outerRadius(shape)}, {}).max;
    visitors.reach =
        std::max(visitors.reach, root->height ? 2 * size.x : size.x);  // A character stands on its position.
  }
  return visitors.reach;
}

/// Returns whether the grid is up to date. It is worth making only for a crowd that outnumbers the volumes.
bool VolumeIndex::prepareOccupancy() {
  std::size_t crowd = 0;
  for (const Visitors& each : visitors_) crowd += each.table->size();
  if (crowd < 4 * volumes_.size() + 64) return false;
  float reach = 0;
  for (Visitors& each : visitors_) reach = std::max(reach, reachOf(each));
  if (occupancyReach_ >= reach) return true;

  widened_.clear();
  for (const Placed& volume : volumes_) {
    if (!volume.actor) continue;
    const Bounds bounds = boundsOf(volume.shape, volume.pose);
    const Vec3 farthest = maxOf(absOf(bounds.min), absOf(bounds.max));
    const float rounding = (farthest.x + farthest.y + farthest.z + reach) * 1e-6F;
    widened_.push_back(widened(bounds, reach + rounding));
  }
  occupancy_.build(widened_);
  occupancyReach_ = reach;
  return true;
}

void VolumeIndex::findCrossed(Location visitor, Vec3 from, Vec3 to, std::vector<OverlapPair>& pairs) const {
  const std::optional<Placed> placed = placeVisitor(visitor);
  if (!placed || !(distance(from, to) > innerRadius(placed->shape))) return;
  const Vec3 centre = from + (placed->pose.position - visitor.get(ActorColumns::position));
  const Solid start{placed->shape, {centre, placed->pose.rotation}};
  const Bounds way = swept(boundsOf(start.shape, start.pose), to - from);
  tree_.query(way, [&](Item item) {
    const Placed& volume = volumes_[item];
    const bool isNear = overlap(way, boundsOf(volume.shape, volume.pose));
    if (isNear && volume.actor != placed->actor && meet(volume.filter, placed->filter) &&
        cast(start, to - from, {volume.shape, volume.pose}, Inside::meets)) {
      pairs.push_back({volume.actor, placed->actor});
    }
  });
}

void VolumeIndex::findPairs(std::vector<OverlapPair>& pairs) {
  pairs.clear();
  if (volumes_.size() == unused_.size()) return;
  findSuspects();
  // Neighbours take the same way through the tree, which is then in the cache.
  sorter_.sort(suspectBounds_, suspectOrder_);
  for (const std::uint32_t suspect : suspectOrder_) {
    const Placed& visitor = suspects_[suspect];
    tree_.query(suspectBounds_[suspect], [&](Item item) {
      const Placed& volume = volumes_[item];
      if (volume.actor != visitor.actor && meet(volume.filter, visitor.filter) &&
          overlap(volume.shape, volume.pose, visitor.shape, visitor.pose)) {
        pairs.push_back({volume.actor, visitor.actor});
      }
    });
  }
}

}  // namespace troupe::detail
