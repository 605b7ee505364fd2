#include "physics/contacts/pair_list.hpp"

namespace troupe::detail {

TROUPE_FLATTEN void PairList::renew(BodyStore& bodies) {
  if (bodies.stale().empty()) return;
  std::erase_if(pairs_, [&](const Pair& pair) { return bodies.isStale(pair.first) || bodies.isStale(pair.second); });

  added_.clear();
  for (const PieceSlot slot : bodies.stale()) {
    if (bodies.exists(slot)) addPairsOf(bodies, slot);
  }
  bodies.declareFresh();
  if (added_.empty()) return;

  std::ranges::sort(added_, {}, &Pair::keys);
  // From the back, in place.
  const auto kept = std::ssize(pairs_);
  pairs_.resize(pairs_.size() + added_.size());
  auto old = pairs_.rend() - kept;
  auto place = pairs_.rbegin();
  for (; !added_.empty(); added_.pop_back()) {
    for (; old != pairs_.rend() && added_.back().keys < old->keys; ++old) *place++ = *old;
    *place++ = added_.back();
  }
  added_.reserve(pairs_.capacity());
}

void PairList::addPairsOf(const BodyStore& bodies, PieceSlot slot) {
  const auto rankOf = [&](const StoredPiece& piece) {
    const StoredBody& body = bodies[piece.body];
    return std::tuple(!body.givesWay(), body.isDynamic(), body.radius, piece.key);
  };
  const StoredPiece& piece = bodies[slot];
  const auto consider = [&](PieceSlot otherSlot) {
    const StoredPiece& other = bodies[otherSlot];
    const bool isListedByOther = bodies.isStale(otherSlot) && otherSlot < slot;
    if (isListedByOther || other.body == piece.body || !overlap(piece.room, other.room)) return;
    if (!bodies[piece.body].active && !bodies[other.body].active) return;
    added_.push_back(rankOf(piece) < rankOf(other) ? Pair{{piece.key, other.key}, slot, otherSlot}
                                                   : Pair{{other.key, piece.key}, otherSlot, slot});
  };
  bodies.nearDynamic(piece.room, consider);
  if (bodies[piece.body].isDynamic()) bodies.nearObstacles(piece.room, consider);
}

}  // namespace troupe::detail
