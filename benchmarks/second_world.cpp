// Making a world on a mesh that another world has, against making the first.
#include <troupe/world/scene.hpp>

#include "suites.hpp"
#include "timing.hpp"

namespace bench {
namespace {

/// Rough ground of 1,000,000 triangles.
troupe::Level terrainLevel() {
  constexpr std::uint32_t columns = 1000;
  constexpr std::uint32_t rows = 500;
  troupe::Rng rng(1);
  troupe::Collider mesh{.kind = troupe::Collider::Kind::mesh};
  for (std::uint32_t z = 0; z <= rows; ++z) {
    for (std::uint32_t x = 0; x <= columns; ++x) {
      const auto corner = static_cast<std::uint32_t>(mesh.vertices.size());
      mesh.vertices.push_back({static_cast<float>(x), rng.uniform(0.0F, 1.0F), static_cast<float>(z)});
      if (x == columns || z == rows) continue;
      mesh.triangles.push_back({corner, corner + columns + 1, corner + 1});
      mesh.triangles.push_back({corner + 1, corner + columns + 1, corner + columns + 2});
    }
  }
  const auto props = troupe::Value::map({{"asset", "terrain"}, {"collision", "block"}});
  return {.actors = {{.actorClass = "MeshActor", .props = props}},
          .assets = {{{.id = "terrain", .collider = std::move(mesh)}}}};
}

/// Up to its first step and its first ray, so that no work can have been put off.
troupe::World worldOn(const troupe::Level& level, const troupe::Game& game) {
  troupe::World world(game);
  world.load(level);
  world.step();
  require(static_cast<bool>(world.scene().raycast({99.3F, 9, 99.4F}, {99.3F, -9, 99.4F})), "a ray misses the terrain");
  return world;
}

/// The level is new in each round, since it keeps what was baked of it.
double secondsOfWorld(const troupe::Game& game, bool isSecond) {
  const troupe::Level level = terrainLevel();
  const auto first = isSecond ? std::optional(worldOn(level, game)) : std::nullopt;
  std::optional<troupe::World> timed;
  return secondsOf([&] { timed = worldOn(level, game); });
}

}  // namespace

void registerSecondWorldBenchmarks() {
  const troupe::Game game = troupe::makeGame();
  // One round in each repetition, since a second world takes far less time than the first, which each round needs.
  registerRounds("first_world", [game] { return secondsOfWorld(game, false); })->Iterations(1);
  registerRounds("second_world", [game] { return secondsOfWorld(game, true); })->Iterations(1);
}

}  // namespace bench
