#pragma once

#include <troupe/described/nav_agent.component.gen.hpp>

#include "actors/signals.hpp"
#include "actors/timeline.hpp"
#include "features/navigation/avoidance.hpp"
#include "features/navigation/nav_meshes.hpp"

namespace troupe::detail {

struct AgentColumns : NavAgentSettings, OwnColumns {
  static constexpr std::size_t keptCorners = 8;
  using Corners = List<Vec3, keptCorners>;

  AgentColumns(const Binder& bind, ActorTable& table) : NavAgentSettings(bind), OwnColumns(table, "navAgent") {}

  Column<NavInfo::Status> status = add("status", Type::enumeration({{"idle"}, {"walking"}, {"arrived"}, {"blocked"}}));
  Column<Vec3> goal = add("goal", Kind::vec3);  ///< For which it last looked for a path.
  Column<Corners> corners = add("corners", Type::list(Type(Kind::vec3), keptCorners));  ///< The next of that path.
  Column<float> beyond = add("beyond", Kind::float32);  ///< From the last of those to the goal.
  Column<float> distance = add("distance", Kind::float32);
  Column<Vec3> heading = add("heading", Kind::vec3);  ///< Along its path, before it avoids anyone.
  /// How long it has got nowhere, in steps; while negative, for how long it goes the way of `detour` instead.
  Column<std::int32_t> stalled = add("stalled", Kind::int32);
  Column<Vec3> detour = add("detour", Kind::vec3);
};

/// Steers the characters that have a `navAgent`, after the ticks and before they move.
class Agents final : public ComponentFeature<AgentColumns> {
 public:
  Agents(const Game& game, const Timeline& timeline, Actors& actors, NavMeshes& meshes, SceneIndex& scene,
         Signals& signals);

  std::optional<NavInfo> infoOf(Location actor) const;

  /// These two are for anyone, and change no state. Far from any navigation mesh, a path is a straight line.
  PathFinder::Route findPath(Vec3 from, Vec3 to, float radius);
  Vec3 wayTo(Location character, Vec3 goal);

  void step(Phase phase) override;

 private:
  using Footing = std::optional<NavMeshes::Footing>;

  /// An agent that is on its way in this step.
  struct Traveller {
    Location actor;
    const AgentColumns* columns;
    ActorId target;
    float toGo;  ///< Until it stops.
    Footing footing;
  };

  void follow(Location actor, const AgentColumns& columns);
  PathFinder::Route routeFrom(const Footing& footing, Vec3 goal);
  void plan(Location actor, const AgentColumns& columns, const Footing& footing, Vec3 goal);
  bool needsPlan(Location actor, const AgentColumns& columns, const Footing& footing, Vec3 goal) const;
  void steer(const Traveller& traveller);
  Vec3 wayOutOfJams(Location actor, const AgentColumns& columns) const;
  void stop(Location actor, const AgentColumns& columns, NavInfo::Status status);

  /// Fills `near_` with the other characters around one, in spawn order.
  void findNeighbours(Location character);
  Vector roundNeighbours(Location character, Vector way, double distance, ActorId target, const Footing& footing);

  std::int64_t stepsBetweenChecks_;
  const Timeline* timeline_;
  Actors* actors_;
  NavMeshes* meshes_;
  SceneIndex* scene_;
  Signals* signals_;

  PathFinder finder_;
  Vector straightTo_;
  std::vector<Traveller> travellers_;
  std::vector<Location> arrived_;
  std::vector<Location> near_;
  std::vector<Passer> passers_;
};

/// Of a character's capsule; 0 for any other actor.
float radiusOf(Location actor);

}  // namespace troupe::detail
