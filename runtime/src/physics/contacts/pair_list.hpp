#pragma once

#include "physics/body_store.hpp"
#include "physics/contacts/contact.hpp"

namespace troupe::detail {

/// Two pieces that may touch, in the order that a Contact has them.
struct Pair {
  KeyPair keys;
  PieceSlot first;
  PieceSlot second;
};

/// The pairs of pieces whose rooms overlap, with an active body and a dynamic one. Which they are depends on history,
/// but they include all whose reaches overlap.
class PairList {
 public:
  /// Looks again for the pairs of the stale pieces.
  void renew(BodyStore& bodies);

  /// By their keys.
  std::span<const Pair> all() const { return pairs_; }

 private:
  void addPairsOf(const BodyStore& bodies, PieceSlot slot);

  std::vector<Pair> pairs_;
  std::vector<Pair> added_;
};

}  // namespace troupe::detail
