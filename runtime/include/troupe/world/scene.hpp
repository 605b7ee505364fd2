#pragma once

#include <troupe/world/queries.hpp>

namespace troupe {

/// A set of collision layers.
struct Layers {
  std::uint32_t bits = 0;

  friend constexpr Layers operator|(Layers a, Layers b) { return {a.bits | b.bits}; }
  friend constexpr Layers operator&(Layers a, Layers b) { return {a.bits & b.bits}; }
  friend constexpr Layers operator~(Layers a) { return {~a.bits}; }
  bool operator==(const Layers&) const = default;
};

/// The layers that every game has.
namespace layers {
inline constexpr Layers default_{1U << 0U};  // NOLINT(readability-identifier-naming): `default` is a keyword.
inline constexpr Layers pawn{1U << 1U};
inline constexpr Layers projectile{1U << 2U};
inline constexpr Layers all = ~Layers{};
}  // namespace layers

/// What a query may find: `{.mask = layers::pawn, .ignore = {*this, owner()}}`.
struct SceneFilter {
  Layers mask = layers::all;
  SmallList<ActorId, 8> ignore;
};

/// The shape of a sweep or an overlap, around its centre.
class SceneShape {
 public:
  static SceneShape sphere(float radius) { return {{}, radius, {}}; }
  /// `halfHeight` is that of the straight part, along Y.
  static SceneShape capsule(float radius, float halfHeight, Quat rotation = {}) {
    return {{0, halfHeight, 0}, radius, rotation};
  }
  static SceneShape box(Vec3 halfExtents, Quat rotation = {}) { return {halfExtents, 0, rotation}; }

 private:
  friend class Scene;
  SceneShape(Vec3 core, float radius, Quat rotation) : core_(core), radius_(radius), rotation_(rotation) {}

  Vec3 core_;
  float radius_;
  Quat rotation_;
};

/// Where a query found an actor. It is false if the query found none.
struct SceneHit {
  Actor actor;
  Name component;
  Vec3 point;          ///< On the actor's shape.
  Vec3 normal;         ///< Out of the actor's shape.
  float distance = 0;  ///< How far the cast went, or how far the shape is from the point.

  explicit operator bool() const { return static_cast<bool>(actor.id()); }
};

/// The part of the caller's buffer that a query has filled.
template <class T>
struct Found : std::span<T> {
  bool overflowed = false;  ///< There were more. These are the first.
};

/// The corners of a path after its start, in the caller's buffer. The last is its end.
struct NavPath : Found<Vec3> {
  bool complete = false;  ///< Otherwise it ends as near to its goal as it can.
  float length = 0;       ///< Of all of it.
};

/// Questions about space. They find the blocking shapes of living actors, and the root shapes of visitors, where they
/// are at the moment. An actor is found once, at its nearest shape; the nearer come first, and then the lower ids. A
/// NaN or an infinity throws, except in a range.
class Scene {
 public:
  /// What a ray meets. One that begins inside a shape meets it at distance 0.
  SceneHit raycast(Vec3 from, Vec3 to, const SceneFilter& filter = {}) const;
  Found<SceneHit> raycastAll(Vec3 from, Vec3 to, std::span<SceneHit> buffer, const SceneFilter& filter = {}) const;

  /// The same for a shape, which does not meet what it only slides along.
  SceneHit sweep(const SceneShape& shape, Vec3 from, Vec3 to, const SceneFilter& filter = {}) const;
  Found<SceneHit> sweepAll(const SceneShape& shape, Vec3 from, Vec3 to, std::span<SceneHit> buffer,
                           const SceneFilter& filter = {}) const;

  /// The actors that share a point with a shape, in spawn order.
  Found<Actor> overlap(const SceneShape& shape, Vec3 at, std::span<Actor> buffer, const SceneFilter& filter = {}) const;

  /// The actors whose shapes are within `range` of a point. A shape that holds it is at distance 0, with no normal.
  SceneHit nearest(Vec3 to, float range, const SceneFilter& filter = {}) const;
  Found<SceneHit> nearestAll(Vec3 to, float range, std::span<SceneHit> buffer, const SceneFilter& filter = {}) const;

  /// A short path over the navigation mesh that suits a walker of this radius. Far from any, it is a straight line.
  NavPath findPath(Vec3 from, Vec3 to, std::span<Vec3> buffer, float radius = 0) const;
  /// What a character should `steer` by now, to follow such a path round other characters. It is zero at the path's
  /// end.
  Vec3 wayTo(const Actor& character, Vec3 goal) const;

 private:
  friend class Queries;
  class Search;
  explicit Scene(detail::Simulation& simulation) : simulation_(&simulation) {}

  detail::Simulation* simulation_;
};

}  // namespace troupe
