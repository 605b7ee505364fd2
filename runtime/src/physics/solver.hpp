#pragma once

#include <memory>
#include <span>

#include "physics/collision/contact_finder.hpp"

namespace troupe::detail {

/// Resolves contacts with Bullet's sequential impulse solver. It remembers nothing from one call to the next.
class Solver {
 public:
  Solver(Vec3 gravity, float dt);
  ~Solver();

  /// Makes room for an island of so many touches, which `solve` relies on.
  void reserve(std::size_t touches);

  /// Applies gravity and contacts to one island: sets its bodies' velocities and pushes, and its contacts' impulses.
  void solve(BodyStore& bodies, std::span<Touch* const> island);

 private:
  struct Scratch;

  std::unique_ptr<Scratch> scratch_;
};

}  // namespace troupe::detail
