#include "physics/body_store.hpp"

#include <utility>

#include "core/hash.hpp"
#include "physics/collision/polyhedron.hpp"
#include "physics/limits.hpp"

namespace troupe::detail {
namespace {

/// Metres that a piece can move before its pairs are looked for again. It has more room in the way that it goes.
constexpr float spareRoom = 0.1F;

Bounds extentOf(const StoredPiece& piece) {
  const Shape& shape = piece.solid.shape;
  const Vec3 half = shape.halfExtents + Vec3{0, shape.halfHeight, 0};
  const Vec3 reach = absOf(piece.basis.x) * half.x + absOf(piece.basis.y) * half.y + absOf(piece.basis.z) * half.z;
  const Vec3 position = piece.pose.position;
  const Vec3 rounding = absOf(position) * 2e-7F;
  return widened({position - reach - rounding, position + reach + rounding}, shape.radius + piece.radius * 8e-6F);
}

}  // namespace

BodySlot BodyStore::add() {
  if (freeBodies_.empty()) {
    freeBodies_.push_back(static_cast<BodySlot>(bodies_.size()));
    bodies_.emplace_back();
    placeInActive_.emplace_back();
    freeBodies_.reserve(bodies_.capacity());
    active_.reserve(bodies_.capacity());
  }
  const BodySlot slot = freeBodies_.back();
  freeBodies_.pop_back();
  return slot;
}

void BodyStore::load(BodySlot slot, const Body& body, std::span<const Piece> pieces, bool disturbed) {
  StoredBody& stored = (*this)[slot];
  const std::pair rank(stored.kind, stored.radius);  // Which decides the order within its pairs.
  static_cast<Body&>(stored) = withinLimits(body);
  stored.disturbed = stored.disturbed || disturbed;

  loading_.clear();
  for (const Piece& piece : pieces) {
    const Polyhedron*& polyhedron = loading_.emplace_back(withinLimits(piece)).solid.polyhedron;
    if (polyhedron != nullptr && stored.isDynamic()) polyhedron = &polyhedron->convex();
  }
  stored.bulk = stored.givesWay() ? bulkOf(stored.material, loading_) : Bulk{};
  stored.mobility.reset();
  if (stored.givesWay() && turnsAlike(stored.bulk)) stored.mobility = mobilityOf(stored.material, stored.bulk, {});
  stored.radius = stored.thickness = 0;
  for (const Piece& piece : loading_) {
    const float far = distance(piece.solid.pose.position, narrow(stored.bulk.centre)) + outerRadius(piece.solid.shape);
    stored.radius = std::max(stored.radius, far);
    stored.thickness = std::max(stored.thickness, 2 * innerRadius(piece.solid.shape));
  }

  loadPieces(slot);
  place(slot);
  if (rank != std::pair(stored.kind, stored.radius)) forEachPiece(slot, [&](PieceSlot piece) { markStale(piece); });
  setActive(slot, stored.disturbed || stored.isAwake());
}

void BodyStore::remove(BodySlot slot) {
  setActive(slot, false);
  removePieces((*this)[slot].firstPiece);
  (*this)[slot] = {};
  freeBodies_.push_back(slot);
}

PieceSlot BodyStore::find(BodyKey key) const {
  PieceSlot slot = buckets_.empty() ? PieceSlot::none : buckets_[bucketOf(key)];
  while (slot != PieceSlot::none && (*this)[slot].key != key) slot = filing_[indexOf(slot)].nextInBucket;
  return slot;
}

void BodyStore::keepApart(const StoredPiece& a, const StoredPiece& b) {
  for (const auto& [own, other] : {std::pair(&a, &b), std::pair(&b, &a)}) {
    StoredBody& body = (*this)[own->body];
    if (!body.isDynamic()) continue;
    passed_.push_back({ownerOf(*other), body.firstPassed});
    body.firstPassed = static_cast<std::uint32_t>(passed_.size());
    ++body.passedCount;
  }
}

bool BodyStore::areKeptApart(const StoredPiece& a, const StoredPiece& b) const {
  const auto costOf = [&](const StoredPiece* piece) {
    return std::pair(!(*this)[piece->body].isDynamic(), (*this)[piece->body].passedCount);
  };
  const auto [own, other] = costOf(&a) < costOf(&b) ? std::pair(&a, &b) : std::pair(&b, &a);
  for (std::uint32_t at = (*this)[own->body].firstPassed; at != 0; at = passed_[at - 1].next) {
    if (passed_[at - 1].owner == ownerOf(*other)) return true;
  }
  return false;
}

void BodyStore::wake(BodySlot slot) {
  if (!(*this)[slot].isDynamic()) return;
  (*this)[slot].motion.restSteps = 0;
  setActive(slot, true);
}

void BodyStore::finishStep(std::vector<BodySlot>& changed) {
  lost_.clear();
  passed_.clear();
  changed.reserve(active_.capacity());
  // Backwards, since the last one takes the place of one that leaves the list.
  for (std::size_t i = active_.size(); i-- > 0;) {
    const BodySlot slot = active_[i];
    StoredBody& body = (*this)[slot];
    body.disturbed = false;
    body.round = body.firstPassed = body.passedCount = 0;
    if (body.isDynamic()) {
      body.load = {};
      place(slot);
      changed.push_back(slot);
    }
    setActive(slot, body.isAwake());
  }
}

void BodyStore::declareFresh() {
  for (const PieceSlot slot : stale_) isStale_[indexOf(slot)] = 0;
  stale_.clear();
}

std::size_t BodyStore::bucketOf(BodyKey key) const {
  const std::uint64_t mixed = (key.actor.value + static_cast<std::uint64_t>(key.shape)) * goldenStep;
  return (mixed >> 32U) & (buckets_.size() - 1);
}

void BodyStore::fileByKey(PieceSlot slot) {
  filing_[indexOf(slot)].nextInBucket = std::exchange(buckets_[bucketOf((*this)[slot].key)], slot);
}

PieceSlot BodyStore::addPiece(BodySlot body, BodyKey key) {
  if (freePieces_.empty()) {
    const auto used = static_cast<std::uint32_t>(pieces_.size());
    if (used == buckets_.size()) {
      buckets_.assign(std::max<std::size_t>(16, 2 * buckets_.size()), PieceSlot::none);
      for (std::uint32_t i = 0; i < used; ++i) fileByKey(PieceSlot{i});
      freePieces_.reserve(buckets_.size());
      stale_.reserve(buckets_.size());
      lost_.reserve(buckets_.size());
    }
    pieces_.emplace_back();
    filing_.emplace_back();
    isStale_.emplace_back();
    freePieces_.push_back(PieceSlot{used});
  }
  const PieceSlot slot = freePieces_.back();
  freePieces_.pop_back();
  edit(slot).key = key;
  edit(slot).body = body;
  fileByKey(slot);
  return slot;
}

/// Removes a piece, and those that follow it in its body.
void BodyStore::removePieces(PieceSlot& first) {
  while (first != PieceSlot::none) {
    const PieceSlot slot = first;
    first = std::exchange(edit(slot).next, PieceSlot::none);
    Filing& filing = filing_[indexOf(slot)];
    std::exchange(filing.tree, nullptr)->remove(filing.leaf);
    PieceSlot* pointer = &buckets_[bucketOf((*this)[slot].key)];
    while (*pointer != slot) pointer = &filing_[indexOf(*pointer)].nextInBucket;
    *pointer = filing.nextInBucket;
    markStale(slot);
    lost_.push_back((*this)[slot].key.actor);
    freePieces_.push_back(slot);
  }
}

/// Pieces keep their slots up to the first whose key has changed.
void BodyStore::loadPieces(BodySlot slot) {
  PieceSlot last = PieceSlot::none;
  const auto next = [&]() -> PieceSlot& {
    return last == PieceSlot::none ? (*this)[slot].firstPiece : edit(last).next;
  };
  for (const Piece& piece : loading_) {
    if (next() == PieceSlot::none || (*this)[next()].key != piece.key) {
      removePieces(next());
      next() = addPiece(slot, piece.key);
    }
    last = next();
    static_cast<Piece&>(edit(last)) = piece;
    const auto& [shape, pose, polyhedron] = piece.solid;
    edit(last).radius = outerRadius(shape);
    edit(last).lever = distance(pose.position, narrow((*this)[slot].bulk.centre)) + edit(last).radius - shape.radius;
  }
  removePieces(next());
}

/// Works out all that depends on the body's motion.
TROUPE_FLATTEN void BodyStore::place(BodySlot slot) {
  StoredBody& body = (*this)[slot];
  const auto& [position, rotation] = body.motion.pose;
  const Vec3 gain = body.isDynamic() ? accelerationOf(body) * dt_ : Vec3{};
  body.centre = rotation * narrow(body.bulk.centre);
  body.travel = limited(body.motion.velocity - body.walked + gain, maxSpeed) * (body.material.speedScale * dt_);
  const float turn = std::min(length(body.motion.angularVelocity) * dt_, 2.0F);

  forEachPiece(slot, [&](PieceSlot at) {
    StoredPiece& piece = edit(at);
    const auto& [shape, local, polyhedron] = piece.solid;
    piece.pose =
        local == Pose{} ? body.motion.pose : Pose{position + rotation * local.position, rotation * local.rotation};
    piece.basis = Basis(piece.pose.rotation);
    piece.swing = turn * piece.lever;
    piece.reach = widened(swept(extentOf(piece), body.travel), contactRange / 2 + piece.swing);
    makeRoom(at);
  });
}

void BodyStore::makeRoom(PieceSlot slot) {
  StoredPiece& piece = edit(slot);
  const StoredBody& body = (*this)[piece.body];
  Filing& filing = filing_[indexOf(slot)];
  BoundsTree* const tree = body.isDynamic() ? &dynamic_ : &obstacles_;
  const bool fits = holds(piece.room, piece.reach) && holds(widened(piece.reach, 8 * spareRoom), piece.room);
  if (filing.tree == tree && fits) return;

  piece.room = body.kind == BodyKind::fixed
                   ? piece.reach
                   : swept(widened(piece.reach, spareRoom), limited(body.travel * 4, 4 * spareRoom));
  if (filing.tree == tree) {
    tree->move(filing.leaf, piece.room);
  } else {
    if (filing.tree != nullptr) filing.tree->remove(filing.leaf);
    filing.tree = tree;
    filing.leaf = tree->insert(piece.room, indexOf(slot));
  }
  markStale(slot);
}

void BodyStore::markStale(PieceSlot slot) {
  if (std::exchange(isStale_[indexOf(slot)], 1) == 0) stale_.push_back(slot);
}

void BodyStore::setActive(BodySlot slot, bool active) {
  if (std::exchange((*this)[slot].active, active) == active) return;
  forEachPiece(slot, [&](PieceSlot piece) { markStale(piece); });
  std::uint32_t& place = placeInActive_[indexOf(slot)];
  if (active) {
    place = static_cast<std::uint32_t>(active_.size());
    active_.push_back(slot);
  } else {
    active_[place] = active_.back();
    placeInActive_[indexOf(active_.back())] = place;
    active_.pop_back();
  }
}

}  // namespace troupe::detail
