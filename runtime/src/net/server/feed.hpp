#pragma once

#include <memory>
#include <optional>
#include <string_view>
#include <troupe/world/world.hpp>
#include <vector>

namespace troupe::detail {

/// Whom a feed is telling, and what they were last shown.
struct Viewpoint {
  std::optional<Seat> seat;
  std::vector<ActorId> inSight;
};

/// What a server tells its clients of its world: snapshots and commands, or frames. Bytes last until the next call.
class Feed {
 public:
  static std::unique_ptr<Feed> of(const World& world);
  virtual ~Feed() = default;

  /// The world has taken a step, with these inputs of its seats.
  virtual void stepped(std::string_view inputs) = 0;

  /// The world has changed in another way.
  virtual void changed() = 0;

  /// All of the world as it is, and what its latest step adds to the one before.
  virtual std::string_view state(Viewpoint& viewpoint) = 0;
  virtual std::string_view step(Viewpoint& viewpoint) = 0;
};

}  // namespace troupe::detail
