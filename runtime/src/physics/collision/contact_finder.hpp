#pragma once

#include <span>
#include <utility>
#include <vector>

#include "physics/body_store.hpp"
#include "physics/collision/narrow_phase.hpp"

namespace troupe::detail {

/// A contact during a step.
struct Touch {
  Contact contact;
  BodySlot first;
  BodySlot second;
  bool isNew = false;
};

/// Turns the last step's contacts into this step's.
class ContactFinder {
 public:
  /// Fills `touches` in key order, and wakes the bodies that a disturbance or a lost contact affects.
  void find(BodyStore& bodies, std::span<const Contact> before, std::vector<Touch>& touches);

 private:
  struct Pair {
    std::pair<BodyKey, BodyKey> keys;
    BodySlot first;
    BodySlot second;
  };

  void findPairs(const BodyStore& bodies);
  void test(const BodyStore& bodies, const Pair& pair, const Contact* old, std::vector<Touch>& touches);
  void carryOver(const BodyStore& bodies, const Contact& old, std::vector<Touch>& touches);
  void noteWaking(const BodyStore& bodies, BodySlot first, BodySlot second, bool ended);

  NarrowPhase narrowPhase_;
  std::vector<Pair> pairs_;
  std::vector<BodySlot> waking_;  ///< Woken last, since being awake decides whether a contact is carried over.
};

}  // namespace troupe::detail
