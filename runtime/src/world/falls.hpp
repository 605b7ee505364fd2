#pragma once

#include "world/actors.hpp"

namespace troupe::detail {

/// Finds the actors that have come down below a height. It looks only at blocks that have changed, or had one.
class Falls {
 public:
  explicit Falls(Actors& actors) : actors_(&actors) {}

  /// In spawn order. It lasts until the next call.
  std::span<const Actor> below(float height);

 private:
  void scan(ActorTable& table, Rows rows);

  Actors* actors_;
  std::optional<float> height_;  ///< Of the last call.
  std::vector<Actor> found_;
};

}  // namespace troupe::detail
