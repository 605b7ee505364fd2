#pragma once

#include "physics/walking/jostling.hpp"
#include "space/attachments.hpp"
#include "space/scene_index.hpp"

namespace troupe::detail {

/// The part of the scene that blocks the character whose turn it is.
class Neighbourhood final : public Surroundings {
 public:
  Neighbourhood(const SceneIndex& scene, const Attachments& attachments) : scene_(&scene), attachments_(&attachments) {}

  /// Begins with another character, or another step, and notes the other characters that it is in.
  void begin(Location character, const Solid& capsule);
  std::span<const Obstacle* const> near(const Bounds& bounds) override;

  /// The move that takes it out of other characters, if it is in any.
  std::optional<Vec3> wayOut(Step now) { return jostling_.wayOut(now); }
  /// Whether an actor is attached to it, at any depth.
  bool carries(Location actor) const;
  /// Holds all that it has looked at since `begin`.
  const Bounds& seen() const { return seen_; }

 private:
  bool blocks(const SceneIndex::Entry& entry) const;

  const SceneIndex* scene_;
  const Attachments* attachments_;
  ActorId character_;
  Filter filter_;
  Bounds seen_;
  Jostling jostling_;
  std::vector<const Obstacle*> nearby_;
};

}  // namespace troupe::detail
