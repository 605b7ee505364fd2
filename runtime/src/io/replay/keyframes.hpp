#pragma once

#include <map>
#include <troupe/world/world.hpp>

#include "io/replay/replay_blocks.hpp"

// The whole state now and then, so that a step can be reached without playing all before it.
namespace troupe::detail {

/// Encoded snapshots, by their steps.
using Keyframes = std::map<Step, std::string>;

class KeyframeWriter {
 public:
  explicit KeyframeWriter(const World& world) : world_(&world), last_(world.now()) {}

  bool isDue() const;
  /// The hash of the world's step must have been written.
  void write(BlockWriter& blocks);
  /// The world has gone back, and the keyframes after its step no longer count.
  void rewound() { last_ = std::min(last_, world_->now()); }

 private:
  const World* world_;
  Step last_;
};

/// Takes the content of a block. Returns false if it is malformed.
bool addKeyframe(std::string_view content, Keyframes& keyframes);

}  // namespace troupe::detail
