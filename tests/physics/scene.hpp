#pragma once

#include <map>
#include <troupe/core/math.hpp>
#include <troupe/core/random.hpp>
#include <vector>

#include "physics/collision/polyhedron.hpp"
#include "physics/contacts/contact.hpp"
#include "physics/dynamics.hpp"
#include "physics/mass.hpp"

namespace troupe::detail {

/// A body with its pieces.
struct Thing : Body {
  std::vector<Piece> pieces;

  Surface& surface() { return pieces[0].surface; }
};

/// Drives a Dynamics as a world does: it keeps the contacts, and moves the kinematic bodies.
class Scene {
 public:
  static constexpr float dt = 1.0F / 60;
  static constexpr Vec3 earth{0, -9.81F, 0};

  explicit Scene(Vec3 gravity = earth, std::size_t width = 0)
      : dynamics(contacts, gravity, dt, {}, width), gravity_(gravity) {}

  /// Spawns it as a new actor.
  ActorId add(Thing thing) {
    const ActorId actor{++lastActor};
    if (!thing.family) thing.family = actor;
    for (std::size_t i = 0; i < thing.pieces.size(); ++i) thing.pieces[i].key = {actor, NameId{i}};
    put(thing, true);
    return actor;
  }

  void put(const Thing& thing, bool disturbed) {
    const auto [entry, isNew] = entries.try_emplace(thing.pieces[0].key.actor);
    entry->second.pieces = thing.pieces;
    if (isNew) entry->second.slot = dynamics.add(thing, thing.pieces, disturbed);
    if (!isNew) dynamics.update(entry->second.slot, thing, thing.pieces, disturbed);
  }

  template <class F>
  void edit(ActorId actor, F change) {
    Thing edited = thing(actor);
    change(edited);
    put(edited, true);
  }

  void remove(ActorId actor) { dynamics.remove(entries.extract(actor).mapped().slot); }

  void run(int steps) {
    for (int i = 0; i < steps; ++i) {
      for (const auto& [actor, entry] : entries) {
        if (isMovingPlatform(actor)) put(thing(actor), true);
      }
      dynamics.step();
      impacts.insert(impacts.end(), dynamics.impacts().begin(), dynamics.impacts().end());
      for (const auto& [actor, entry] : entries) {
        if (!isMovingPlatform(actor)) continue;
        Thing moved = thing(actor);
        moved.motion.pose.position += moved.motion.velocity * dt;
        put(moved, false);
      }
    }
  }

  const Body& body(ActorId actor) const { return dynamics.body(entries.at(actor).slot); }
  Thing thing(ActorId actor) const { return {body(actor), entries.at(actor).pieces}; }
  const Motion& motion(ActorId actor) const { return body(actor).motion; }
  Vec3 position(ActorId actor) const { return motion(actor).pose.position; }
  /// The height of the middle of its first piece.
  double heightOf(ActorId actor) const {
    const auto& [position, rotation] = motion(actor).pose;
    return position.y + (rotation * narrow(bulkOf({}, std::span(entries.at(actor).pieces).first(1)).centre)).y;
  }
  bool asleep(ActorId actor) const { return motion(actor).restSteps == Motion::asleep; }

  /// Of the motion and the height of all dynamic bodies.
  double energy() const {
    double sum = 0;
    for (const auto& [actor, entry] : entries) {
      const Body& each = body(actor);
      if (each.kind != BodyKind::dynamic) continue;
      const auto& [position, rotation] = each.motion.pose;
      const Bulk bulk = placed(bulkOf(each.material, entry.pieces), axesOf(rotation), wide(position));
      const Vector spin = wide(each.motion.angularVelocity);
      const auto& [x, y, z] = bulk.spread;
      const double turning = (x.x + y.y + z.z) * dot(spin, spin) - dot(spin, alongAxes(bulk.spread, spin));
      sum +=
          each.material.mass * ((lengthSquared(each.motion.velocity) + turning) / 2 - dot(wide(gravity_), bulk.centre));
    }
    return sum;
  }

  struct Entry {
    BodySlot slot{};
    std::vector<Piece> pieces;
  };

  Lexicon lexicon;
  ContactTables contacts{lexicon};
  Dynamics dynamics;
  std::map<ActorId, Entry> entries;
  std::vector<Impact> impacts;  ///< Of all steps so far.
  std::uint64_t lastActor = 0;

 private:
  bool isMovingPlatform(ActorId actor) const {
    return body(actor).kind == BodyKind::kinematic && motion(actor).velocity != Vec3{};
  }

  Vec3 gravity_;
};

inline Solid boxOf(Vec3 half, Vec3 offset = {}) { return {{.kind = ShapeKind::box, .halfExtents = half}, {offset}}; }

/// At its own size and place.
inline Solid solidOf(const Polyhedron& polyhedron) {
  return {boxOf(polyhedron.halfExtents()).shape, {polyhedron.centre()}, &polyhedron};
}

inline Thing fixedThing(const Solid& solid, Vec3 position = {}) {
  return {{.motion = {.pose = {position}}}, {{.solid = solid}}};
}

inline Thing dynamicThing(const Solid& solid, Vec3 position, Vec3 velocity = {}) {
  return {{.kind = BodyKind::dynamic, .motion = {.pose = {position}, .velocity = velocity}}, {{.solid = solid}}};
}

inline Thing block(Vec3 position, Vec3 velocity = {}) {
  return dynamicThing(boxOf({0.5F, 0.5F, 0.5F}), position, velocity);
}

inline Thing ball(Vec3 position, Vec3 velocity = {}) { return dynamicThing({{.radius = 0.5F}}, position, velocity); }

inline Thing pill(Vec3 position, Vec3 velocity = {}) {
  return dynamicThing({{.kind = ShapeKind::capsule, .radius = 0.3F, .halfHeight = 0.4F}}, position, velocity);
}

inline Thing weighing(float mass, Thing thing) {
  thing.material.mass = mass;
  return thing;
}

inline Thing wall(Vec3 position, Vec3 half) { return fixedThing(boxOf(half), position); }

/// Its top is at height 0.
inline Thing ground(float half = 50) { return wall({0, -0.5F, 0}, {half, 0.5F, half}); }

inline Thing platform(Vec3 position, Vec3 half, Vec3 velocity) {
  Thing thing = wall(position, half);
  thing.kind = BodyKind::kinematic;
  thing.motion.velocity = velocity;
  return thing;
}

/// A square of triangles around the origin, whose height is `heightAt(x, z)`.
template <class HeightAt>
Polyhedron terrain(float half, std::uint32_t cells, HeightAt heightAt) {
  std::vector<Vec3> vertices;
  std::vector<Polyhedron::Triangle> triangles;
  const auto along = [&](std::uint32_t i) {
    return half * (2 * static_cast<float>(i) / static_cast<float>(cells) - 1);
  };
  for (std::uint32_t i = 0; i <= cells; ++i) {
    for (std::uint32_t j = 0; j <= cells; ++j) {
      const auto at = static_cast<std::uint32_t>(vertices.size());
      vertices.push_back({along(i), heightAt(along(i), along(j)), along(j)});
      if (i < cells && j < cells)
        triangles.insert(triangles.end(), {{at, at + 1, at + cells + 1}, {at + 1, at + cells + 2, at + cells + 1}});
    }
  }
  return {vertices, triangles};
}

inline Polyhedron plain(float half, std::uint32_t cells) {
  return terrain(half, cells, [](float /*x*/, float /*z*/) { return 0.0F; });
}

/// Seeded choices of places and things.
class Dice {
 public:
  explicit Dice(unsigned seed) : rng_(seed) {}

  float between(float low, float high) { return rng_.uniform(low, high); }
  /// Each power of ten is as likely as any other.
  float spanning(float low, float high) { return low * math::pow(high / low, between(0, 1)); }
  Vec3 within(float most) { return rng_.inBox({-most, -most, -most}, {most, most, most}); }
  Quat rotation() {
    const Vec3 axis = within(1);
    return Quat::fromAxisAngle(axis, between(0, 360));
  }

  /// A box, a ball, a capsule, a hull or a compound body of about that size, turned at random.
  Thing thing(float size, Vec3 position, Vec3 velocity = {}) {
    const Vec3 half = Vec3{spanning(0.05F, 1), between(0.3F, 1), 1} * size;
    const std::array<Solid, 5> solids{{boxOf(half),
                                       {{.radius = half.y}},
                                       {{.kind = ShapeKind::capsule, .radius = half.x / 2, .halfHeight = half.y / 2}},
                                       {boxOf(half).shape, {}, &rock()},
                                       boxOf(half / 2)}};
    const auto kind = static_cast<std::size_t>(between(0, 4.999F));
    Thing made = dynamicThing(solids[kind], position, velocity);
    if (kind == 4) {
      for (const float side : {-1.0F, 1.0F})
        made.pieces.push_back({.solid = boxOf({size / 3, half.x / 2, size / 10}, {size / 3, 0, side * size * 0.4F})});
    }
    made.motion.pose.rotation = rotation();
    return made;
  }

  static const Polyhedron& rock() {
    static const Polyhedron hull = [] {
      Dice dice(7);
      std::vector<Vec3> points(30);
      for (Vec3& point : points) point = normalized(dice.within(1));
      return Polyhedron(points, {});
    }();
    return hull;
  }

 private:
  Rng rng_;
};

}  // namespace troupe::detail
