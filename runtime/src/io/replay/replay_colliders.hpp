#pragma once

#include "io/collider/collider_format.hpp"
#include "io/replay/replay_blocks.hpp"

// A replay has a block for each collider, before the first that needs it. Its levels and its save have the collider's
// number among those blocks.
namespace troupe::detail {

/// The first time that it is given a collider, it writes the block. `blocks` must outlive it.
WriteCollider collidersAsBlocks(BlockWriter& blocks);

/// The colliders of the blocks that have been read so far.
class RecordedColliders {
 public:
  void add(const Value& block, Diagnostics& diagnostics);

  /// That of an asset of a level. In format 1 it is written out.
  Collider resolve(const Entry& collider, Diagnostics& diagnostics) const;
  /// Puts each collider in the place of its number, so that the save stands alone.
  void putInto(Value& save, Diagnostics& diagnostics) const;

 private:
  const Collider* numbered(const Entry& number, Diagnostics& diagnostics) const;

  std::vector<Collider> colliders_;
};

}  // namespace troupe::detail
