#pragma once

#include <deque>
#include <troupe/described/nav_mesh.component.gen.hpp>

#include "actors/components/component_feature.hpp"
#include "features/navigation/baking.hpp"
#include "features/navigation/path_finder.hpp"
#include "space/scene_index.hpp"

namespace troupe::detail {

struct NavMeshColumns : NavMeshSettings, OwnColumns {
  NavMeshColumns(const Binder& bind, ActorTable& table) : NavMeshSettings(bind), OwnColumns(table, "navMesh") {}

  Column<std::int64_t> baked = add("baked", Kind::int64);  ///< A digest of the box and the settings of its last bake.
};

/// Bakes the navigation meshes. Each is kept among the colliders, which makes it state.
class NavMeshes final : public ComponentFeature<NavMeshColumns> {
 public:
  NavMeshes(Actors& actors, Colliders& colliders, Families& families, SceneIndex& scene)
      : ComponentFeature(actors, {Phase::commands}),
        actors_(&actors),
        colliders_(&colliders),
        families_(&families),
        scene_(&scene) {}

  /// The ground for a walker of this radius at a place, and its spot on that. Nothing if it is far from any. The scene
  /// index must have caught up with what blocks.
  struct Footing {
    const OpenGround* open;
    Ground::Spot spot;
  };
  std::optional<Footing> footingAt(Vec3 feet, float radius);

  /// Bakes those that are new or changed.
  void step(Phase phase) override;
  void ending(Location actor) override;

 private:
  /// What is worked out from one mesh's row and collider.
  struct Known {
    ActorId actor;
    Walker walker;
    std::uint64_t digest = 0;
    std::shared_ptr<const Ground> ground;
    OpenGround open;
  };

  BodyKind kindOf(const SceneIndex::Entry& entry) const;
  Terrain terrainOf(Location actor, const NavMeshColumns& columns);
  void bake(Location actor, const NavMeshColumns& columns);
  const OpenGround* groundOf(Location actor, const NavMeshColumns& columns);
  bool isShut(const Ground::Polygon& doorway, const Walker& walker) const;

  Actors* actors_;
  Colliders* colliders_;
  Families* families_;
  SceneIndex* scene_;
  std::deque<Known> known_;
  std::deque<std::shared_ptr<const void>> recentBakes_;  ///< So that a level that is begun again is not baked again.
};

}  // namespace troupe::detail
