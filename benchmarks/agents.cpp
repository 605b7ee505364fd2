// Agents that cross one maze, each from a cell of its first rows to a cell of its last.
#include "rerunner.hpp"
#include "suites.hpp"

namespace bench {
namespace {

constexpr int mazeCells = 25;
constexpr float cellMetres = 6;
constexpr int walkedSteps = 600;

Vec3 middleOfCell(int column, int row) {
  return {(static_cast<float>(column) + 0.5F) * cellMetres, 0, (static_cast<float>(row) + 0.5F) * cellMetres};
}

/// Each cell has a wall on one of its two far sides, at random, so that one way leads from any cell to any other.
troupe::Level maze() {
  constexpr float half = mazeCells * cellMetres / 2;
  troupe::Level level{.actors = {slab({half, -1, half}, {half, 1, half})}};
  level.actors.push_back({.actorClass = "NavMesh",
                          .position = {half, 0, half},
                          .props = troupe::Value::map({{"halfExtents", Vec3{half, 2, half}}})});
  troupe::Rng rng(1);
  for (int cell = 0; cell < (mazeCells - 1) * (mazeCells - 1); ++cell) {
    const Vec3 side = rng.uniform() < 0.5F ? Vec3{cellMetres / 2, 0, 0} : Vec3{0, 0, cellMetres / 2};
    level.actors.push_back(
        slab(middleOfCell(cell % (mazeCells - 1), cell / (mazeCells - 1)) + side, {side.z + 0.2F, 3, side.x + 0.2F}));
  }
  return level;
}

std::shared_ptr<Rerunner> crowdOf(int count) {
  troupe::Level level = maze();
  for (int i = 0; i < 1000; i += 1000 / count) {
    const auto [cell, corner] = std::div(i, 4);
    const Vec3 within{corner % 2 == 0 ? -1.5F : 1.5F, 0, corner < 2 ? -1.5F : 1.5F};
    level.actors.push_back(
        {.actorClass = "Runner",
         .position = middleOfCell(cell % mazeCells, cell / mazeCells) + within,
         .props = troupe::Value::map(
             {{"goal", middleOfCell(cell % mazeCells, mazeCells - 1 - cell / mazeCells) + within}})});
  }
  auto crowd = std::make_shared<Rerunner>(level);
  const auto allHaveArrived = [&] {
    for (const troupe::Actor runner : crowd->world.ofClass(*crowd->world.actorClass("Runner"))) {
      if (runner.navigation()->status != troupe::NavInfo::Status::arrived) return false;
    }
    return true;
  };
  while (!allHaveArrived() && crowd->world.now().value < 20000) crowd->world.step();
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
