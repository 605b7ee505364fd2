// Agents that cross a maze from its first row to its last. It has a column for every four, so the crowding is the same.
#include "rerunner.hpp"
#include "suites.hpp"

namespace bench {
namespace {

constexpr int mazeRows = 6;
constexpr float cellMetres = 6;
constexpr int walkedSteps = 120;

Vec3 middleOfCell(int column, int row) {
  return {(static_cast<float>(column) + 0.5F) * cellMetres, 0, (static_cast<float>(row) + 0.5F) * cellMetres};
}

/// Each cell has a wall on one of its two far sides, at random, so that one way leads from any cell to any other.
troupe::Level maze(int columns) {
  const Vec3 half{static_cast<float>(columns) * cellMetres / 2, 0, mazeRows * cellMetres / 2};
  troupe::Level level{.actors = {slab(half - Vec3{0, 1, 0}, half + Vec3{0, 1, 0})}};
  level.actors.push_back({.actorClass = "NavMesh",
                          .position = half,
                          .props = troupe::Value::map({{"halfExtents", half + Vec3{0, 2, 0}}})});
  troupe::Rng rng(1);
  for (int cell = 0; cell < (columns - 1) * (mazeRows - 1); ++cell) {
    const auto [column, row] = std::div(cell, mazeRows - 1);
    const Vec3 side = rng.uniform() < 0.5F ? Vec3{cellMetres / 2, 0, 0} : Vec3{0, 0, cellMetres / 2};
    level.actors.push_back(slab(middleOfCell(column, row) + side, {side.z + 0.2F, 3, side.x + 0.2F}));
  }
  return level;
}

std::shared_ptr<Rerunner> crowdOf(int count) {
  troupe::Level level = maze(count / 4);
  for (int i = 0; i < count; ++i) {
    const auto [column, corner] = std::div(i, 4);
    const Vec3 within{corner % 2 == 0 ? -1.5F : 1.5F, 0, corner < 2 ? -1.5F : 1.5F};
    level.actors.push_back({.actorClass = "Runner",
                            .position = middleOfCell(column, 0) + within,
                            .props = troupe::Value::map({{"goal", middleOfCell(column, mazeRows - 1) + within}})});
  }
  auto crowd = std::make_shared<Rerunner>(level, 300);
  const auto allHaveArrived = [&] {
    for (const troupe::Actor runner : crowd->world.ofClass(*crowd->world.actorClass("Runner"))) {
      if (runner.navigation()->status != troupe::NavInfo::Status::arrived) return false;
    }
    return true;
  };
  while (!allHaveArrived() && crowd->world.now().value < 7200) crowd->world.step();
  require(allHaveArrived(), "an agent has not crossed the maze");
  return crowd;
}

}  // namespace

void registerAgentBenchmarks() {
  // They are made when they are first needed, since the crossing that checks them is long.
  for (const int count : {100, 1000}) {
    registerRounds(("agents_" + std::to_string(count)).c_str(),
                   [count, crowd = std::make_shared<std::shared_ptr<Rerunner>>()] {
                     if (*crowd == nullptr) *crowd = crowdOf(count);
                     return (*crowd)->play(walkedSteps);
                   });
  }
}

}  // namespace bench
