#include "scaling_scenes.hpp"

#include <fmt/format.h>

#include "rerunner.hpp"

namespace bench {
namespace {

using troupe::Level;
using troupe::Value;

void nameAll(Level& level) {
  for (std::size_t i = 0; i < level.actors.size(); ++i) {
    level.actors[i].name = fmt::format("actor{}", i);
    level.actors[i].tags = {"crowd", fmt::format("team{}", i / 10)};
  }
}

/// Children come before their parents, which is the harder order.
void chainAll(Level& level) {
  nameAll(level);
  for (std::size_t i = 0; i + 1 < level.actors.size(); ++i) {
    level.actors[i].attach = level.actors[i + 1].name;
    level.actors[i].position = {0, 1e-3F, 0};
  }
}

/// Equally dense at any size: a tenth are small volumes, the rest visitors, and one volume holds them all.
void putAllInOneVolume(Level& level) {
  const float spread = std::sqrt(static_cast<float>(level.actors.size())) / 50;
  for (std::size_t i = 0; i < level.actors.size(); ++i) {
    level.actors[i] = {.actorClass = i % 10 == 0 ? "TriggerBox" : "Rambler",
                       .position = level.actors[i].position * Vec3{spread, 0.1F, spread},
                       .velocity = level.actors[i].velocity * Vec3{1, 0, 1}};
  }
  level.actors.front().scale = {1e5F, 1e5F, 1e5F};
}

void endAllAtOnce(Level& level) {
  for (troupe::LevelActor& actor : level.actors) actor.lifeSpan = 5 * dt;
}

/// On a square grid around the origin.
Vec3 placeOnGrid(std::size_t index, const Level& level, float y) {
  const auto width = static_cast<std::size_t>(std::sqrt(level.actors.size())) + 1;
  const auto along = [width](std::size_t cell) {
    return 3 * static_cast<float>(cell) - 1.5F * static_cast<float>(width);
  };
  const std::size_t row = index / width;
  return {along(index % width), y, along(row)};
}

void lineUp(Level& level, const char* actorClass, float y) {
  for (std::size_t i = 0; i < level.actors.size(); ++i)
    level.actors[i] = {
        .actorClass = actorClass, .name = fmt::format("actor{}", i), .position = placeOnGrid(i, level, y)};
}

Vec3 halfOfGrid(const Level& level) { return Vec3{3, 1, 3} - placeOnGrid(0, level, 0); }

void addGround(Level& level) { level.actors.push_back(slab({0, -1, 0}, halfOfGrid(level))); }

void connectVolumes(Level& level) {
  lineUp(level, "TriggerBox", 0);
  for (std::size_t i = 1; i < level.actors.size(); ++i)
    level.connections.push_back({level.actors[i - 1].name, "beginOverlap", level.actors[i].name, "disable"});
  level.actors.push_back({.actorClass = "Rambler", .position = {0, 10, 0}});
}

void standCharacters(Level& level) {
  lineUp(level, "Bystander", 0);
  addGround(level);
}

void dropBalls(Level& level) {
  lineUp(level, "Ball", 0.6F);
  addGround(level);
}

/// Each swings from a joint of its own.
void hangBalls(Level& level) {
  lineUp(level, "Ball", 0);
  for (std::size_t i = 1; i < level.actors.size(); i += 2) {
    level.actors[i] = {.actorClass = "Joint",
                       .position = level.actors[i - 1].position + Vec3{1, 0, 0},
                       .props = Value::map({{"first", level.actors[i - 1].name.text}})};
  }
}

void walkAgents(Level& level) {
  lineUp(level, "Runner", 0);
  for (troupe::LevelActor& actor : level.actors) actor.props["goal"] = actor.position * 0.9F;
  const Vec3 half = halfOfGrid(level);
  addGround(level);
  level.actors.push_back({.actorClass = "NavMesh", .props = Value::map({{"halfExtents", half + Vec3{0, 1, 0}}})});
}

/// Of one asset, with a ball on one of them.
void placeMeshes(Level& level) {
  lineUp(level, "MeshActor", 0);
  for (troupe::LevelActor& actor : level.actors) actor.props["asset"] = "tile";
  level.assets = {{.id = "tile",
                   .collider = troupe::Collider{.kind = troupe::Collider::Kind::mesh,
                                                .vertices = {{-1, 0, -1}, {-1, 0, 1}, {1, 0, 1}, {1, 0, -1}},
                                                .triangles = {{0, 1, 2}, {0, 2, 3}}}}};
  level.actors.push_back({.actorClass = "Ball", .position = level.actors.back().position + Vec3{0, 1, 0}});
  level.actors.push_back({.actorClass = "Bystander", .position = level.actors[1].position});
}

constexpr std::array scenes{ScalingScene{"standard", 1'000'000, [](Level& /*level*/) {}},
                            ScalingScene{"named and tagged", 1'000'000, nameAll},
                            ScalingScene{"one chain", 1'000'000, chainAll},
                            ScalingScene{"one huge volume", 1'000'000, putAllInOneVolume},
                            ScalingScene{"all end at once", 1'000'000, endAllAtOnce},
                            ScalingScene{"connected volumes", 100'000, connectVolumes},
                            ScalingScene{"characters", 100'000, standCharacters},
                            ScalingScene{"bodies", 100'000, dropBalls},
                            ScalingScene{"joints", 100'000, hangBalls},
                            ScalingScene{"meshes", 100'000, placeMeshes},
                            ScalingScene{"agents", 10'000, walkAgents}};

}  // namespace

std::span<const ScalingScene> scalingScenes() { return scenes; }

}  // namespace bench
