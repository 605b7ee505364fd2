#pragma once

#include <gmock/gmock.h>

#include <troupe/troupe.hpp>

#include "defs/log.hpp"
#include "game.gen.hpp"
#include "hero.gen.hpp"
#include "lamp.gen.hpp"

namespace troupe::test {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using Calls = std::vector<std::string>;

inline constexpr Seat first{0};
inline constexpr Seat second{1};

/// A world of the game in `defs/`, with a floor whose top is at y = 0.
class Parlour : public testing::Test {
 public:
  Parlour() {
    parlourLog = {};
    world.load({.actors = {{.actorClass = "BlockingVolume",
                            .name = "floor",
                            .position = {0, -1, 0},
                            .props = Value::map({{"halfExtents", Vec3{100, 1, 100}}})}}});
  }

  /// Runs a step that begins with these commands.
  void run(std::initializer_list<Command> commands = {}) {
    for (const Command& command : commands) world.submit(command);
    world.step();
  }

  /// Runs a step in which a system does this.
  void runWith(std::function<void(Context&)> change) {
    parlourLog.rules = std::move(change);
    run();
    parlourLog.rules = {};
  }

  /// The calls since it was last asked.
  static Calls calls() { return std::exchange(parlourLog.calls, {}); }

  /// Why the step that begins with this command refuses it.
  std::string refusalOf(const Command& command) {
    run({command});
    return world.warnings().empty() ? "it was accepted" : std::string(world.warnings()[0].reason.text());
  }

  Game rules = makeGame();
  World world{rules};
};

}  // namespace troupe::test
