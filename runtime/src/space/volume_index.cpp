#include "space/volume_index.hpp"

#include "space/visitors.hpp"

namespace troupe::detail {

VolumeIndex::VolumeIndex(Actors& actors, const Seats& seats, const Colliders& colliders)
    : actors_(&actors), seats_(&seats), colliders_(&colliders) {}

void VolumeIndex::prepare() {
  for (ActorTable& table : actors_->tables()) {
    if (table.definition().overlaps != Presence::none)
      visitors_.push_back({&table, table.addReader(), table.addReader(), sizeColumnsOf(table)});
    std::vector<std::size_t> shapes = table.components().shapesThatCan(Collision::overlap);
    if (!shapes.empty()) mirrors_.emplace_back(table, std::move(shapes));
  }
}

std::optional<VolumeIndex::Placed> VolumeIndex::placeVisitor(Location actor) const {
  if (!actor.playing()) return std::nullopt;
  const auto& root = actor.table->components()[0].shape;
  if (root && !root->enabled.of(*actor.table, actor.row)) return std::nullopt;
  const Solid solid = visitingSolidOf(actor, *colliders_);
  return Placed{actor.id(), solid.shape, solid.pose, root ? root->filter(*actor.table, actor.row) : Filter{}};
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
  const Solid solid = primitiveOf(actor, component);
  Placed volume{actor.id(), shrunk(solid.shape, limited(actor.get(settings.inset), 0, maxSize)), solid.pose,
                settings.filter(*actor.table, actor.row)};
  volume.component = component;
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
    changed |= each.table->takeMarks(each.changes, each.table->components().inputs()) ||
               each.table->takeMarks(each.changes, each.sizes);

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

float VolumeIndex::reachOf(Visitors& visitors) const {
  ActorTable& table = *visitors.table;
  const auto& root = table.components()[0].shape;
  if (!root || !table.takeMarks(visitors.sizeChanges, visitors.sizes)) return visitors.reach;
  visitors.reach = 0;
  for (Row row = 0; row < table.size(); ++row) {
    if (root->asset) {
      const Solid solid = solidOf({&table, row}, 0, *colliders_, {.scale = table.get(ActorColumns::scale, row)});
      visitors.reach = std::max(visitors.reach, (length(solid.pose.position) + outerRadius(solid.shape)) * 1.001F);
      continue;
    }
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
    const Bounds bounds = volume.bounds();
    const Vec3 farthest = maxOf(absOf(bounds.min), absOf(bounds.max));
    const float rounding = (farthest.x + farthest.y + farthest.z + reach) * 1e-6F;
    widened_.push_back(widened(bounds, reach + rounding));
  }
  occupancy_.build(widened_);
  occupancyReach_ = reach;
  return true;
}

bool VolumeIndex::canMeet(const Placed& volume, const Placed& visitor) {
  return volume.actor != visitor.actor && meet(volume.filter, visitor.filter);
}

bool VolumeIndex::metOnTheWay(const Placed& volume, const Placed& visitor) {
  const auto moveOf = [](const Placed& placed) { return placed.way != nullptr ? placed.way->move() : Vec3{}; };
  const auto movedBack = [&](const Placed& placed) {
    return Solid{placed.shape, {placed.pose.position - moveOf(placed), placed.pose.rotation}};
  };
  const auto turnedBack = [&](const Placed& placed) {
    const Way* way = placed.way;
    if (way == nullptr || way->from.rotation == way->actor.get(ActorColumns::rotation)) return movedBack(placed);
    const auto [table, row] = way->actor;
    if (placed.component == 0 && table->motion.mover == Mover::character) return movedBack(placed);  // It is upright.
    const Transform root{way->from.position, way->from.rotation, way->actor.get(ActorColumns::scale)};
    return Solid{placed.shape, poseOf(table->components().transform(placed.component, root, *table, row))};
  };
  // Shapes that have turned must meet both as they are and as they were. Otherwise they could seem to touch, at one end
  // of the way, though they only meet in the next step or had parted in the last.
  const Vec3 move = moveOf(visitor) - moveOf(volume);
  return cast(movedBack(visitor), move, movedBack(volume), Inside::meets) &&
         cast(turnedBack(visitor), move, turnedBack(volume), Inside::meets);
}

/// Makes the leaves of an actor's volumes hold their whole way.
void VolumeIndex::stretchVolumes(const Way& way) {
  const auto [table, row] = way.actor;
  if (way.actor.get(ActorColumns::position) != way.to) return;  // A hook has moved it since.
  const std::size_t first = stretched_.size();
  for (std::size_t i = 0; i < table->components().all().size(); ++i) {
    const auto& shape = table->components()[i].shape;
    if (!shape || !shape->has(Collision::overlap, *table, row)) continue;
    const Vec3 centre = way.actor.transformOf(i).position;
    tree_.query({centre, centre}, [&](Item item) {
      if (volumes_[item].actor == way.id() && volumes_[item].component == i) stretched_.push_back(item);
    });
  }
  for (const Item item : std::span(stretched_).subspan(first)) {
    volumes_[item].way = &way;
    tree_.move(volumes_[item].leaf, volumes_[item].bounds());
    occupancyReach_.reset();
  }
}

/// Adds the volumes that an actor met on its way, if it is a visitor.
void VolumeIndex::findCrossed(const Way& way, std::vector<OverlapPair>& crossed) const {
  const bool visits = way.actor.table->definition().overlaps != Presence::none ||
                      std::ranges::count(otherPawns_, way.id(), &Location::id) > 0;
  std::optional<Placed> visitor = visits ? placeVisitor(way.actor) : std::nullopt;
  if (!visitor) return;
  // A hook may have moved it since its way ended.
  visitor->pose.position += way.to - way.actor.get(ActorColumns::position);
  visitor->way = &way;
  const Bounds bounds = visitor->bounds();
  tree_.query(bounds, [&](Item item) {
    const Placed& volume = volumes_[item];
    if (canMeet(volume, *visitor) && overlap(bounds, volume.bounds()) && metOnTheWay(volume, *visitor))
      crossed.push_back({volume.actor, visitor->actor});
  });
}

void VolumeIndex::findPairs(std::span<const Way> ways, std::vector<OverlapPair>& touching,
                            std::vector<OverlapPair>& crossed) {
  touching.clear();
  crossed.clear();
  if (volumes_.size() == unused_.size()) return;
  for (const Way& way : ways) stretchVolumes(way);
  for (const Way& way : ways) findCrossed(way, crossed);
  findSuspects();
  // Neighbours take the same way through the tree, which is then in the cache.
  sorter_.sort(suspectBounds_, suspectOrder_);
  for (const std::uint32_t suspect : suspectOrder_) {
    const Placed& visitor = suspects_[suspect];
    tree_.query(suspectBounds_[suspect], [&](Item item) {
      const Placed& volume = volumes_[item];
      if (!canMeet(volume, visitor)) return;
      if (overlap(volume.shape, volume.pose, visitor.shape, visitor.pose)) {
        touching.push_back({volume.actor, visitor.actor});
      } else if (volume.way != nullptr && overlap(suspectBounds_[suspect], volume.bounds()) &&
                 !std::ranges::binary_search(ways, visitor.actor, {}, &Way::id) && metOnTheWay(volume, visitor)) {
        crossed.push_back({volume.actor, visitor.actor});
      }
    });
  }
  for (const Item item : stretched_) volumes_[item].way = nullptr;
  stretched_.clear();
}

}  // namespace troupe::detail
