#pragma once

#include <memory>

#include "physics/body_store.hpp"

namespace troupe::detail {

/// Finds where two bodies touch, with Bullet's collision algorithms. It remembers nothing from one call to the next.
class NarrowPhase {
 public:
  NarrowPhase();
  ~NarrowPhase();

  /// Brings the points of the pair's contact up to date. It may have none, before or after.
  void update(const StoredBody& first, const StoredBody& second, Contact& contact);

 private:
  class Dispatcher;

  std::unique_ptr<Dispatcher> dispatcher_;
};

}  // namespace troupe::detail
