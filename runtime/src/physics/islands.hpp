#pragma once

#include <span>
#include <utility>
#include <vector>

#include "physics/collision/contact_finder.hpp"

namespace troupe::detail {

/// The groups of dynamic bodies that touch. Each is solved alone, and wakes and sleeps as one.
class Islands {
 public:
  explicit Islands(float dt);

  /// Groups the bodies, and wakes each island that has an awake one.
  void build(BodyStore& bodies, std::span<Touch> touches);

  /// Calls `visit` with the touches of each awake island, in key order. The islands come in no particular order.
  template <class F>
  void forEachAwake(F&& visit) {
    for (std::size_t i = 0; i < awake_.size();) {
      const BodySlot island = awake_[i].first;
      group_.clear();
      for (; i < awake_.size() && awake_[i].first == island; ++i) group_.push_back(awake_[i].second);
      visit(std::span<Touch* const>(group_));
    }
  }

  /// Whether an active body has any touch.
  bool isTouching(BodySlot slot) const { return nodes_[indexOf(slot)].touching; }

  /// Counts how long each body has been nearly still, and puts to sleep the islands where all have been so long enough.
  void settle(BodyStore& bodies);

 private:
  struct Node {
    BodySlot parent;
    bool touching = false;
    bool awake = false;     ///< Of a root.
    bool restless = false;  ///< Of a root.
  };

  Node& node(BodySlot slot) { return nodes_[indexOf(slot)]; }
  BodySlot rootOf(BodySlot slot);

  std::int32_t stepsToSleep_;
  std::vector<Node> nodes_;  ///< By slot. Only those of this step's active and touching bodies mean anything.
  std::vector<std::pair<BodySlot, Touch*>> awake_;
  std::vector<Touch*> group_;
};

}  // namespace troupe::detail
