#pragma once

#include <troupe/world/world.hpp>

#include "space/colliders.hpp"

namespace troupe::detail {

/// The colliders that a world has had, for the page to outline, and to draw in place of a model that it lacks.
class PageColliders {
 public:
  /// Returns whether there are any new ones.
  bool follow(const World& world);

  /// By their assets, each a `Collider` as in viewer/src/data/setting.ts.
  Value toValue() const;

 private:
  Colliders::Held latest_;
  std::map<std::string, std::shared_ptr<const BakedCollider>> all_;
};

}  // namespace troupe::detail
