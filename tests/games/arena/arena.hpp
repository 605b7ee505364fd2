#pragma once

#include <gmock/gmock.h>

#include <troupe/troupe.hpp>

#include "defs/journal.hpp"
#include "game.gen.hpp"
#include "grunt.gen.hpp"
#include "nest.gen.hpp"

namespace troupe::test {

namespace parts = game::parts;
using game::Story;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::ThrowsMessage;
using Calls = std::vector<std::string>;

inline constexpr Seat first{0};
inline constexpr Seat second{1};

/// A world of the game in `defs/`, which has ten steps a second. Two seats have joined.
class Arena : public testing::Test {
 public:
  Arena() {
    journal = {};
    world.load({.actors = {{.actorClass = "Grunt", .name = "grunt"},
                           {.actorClass = "Spawner", .name = "spawner"},
                           {.actorClass = "Nest", .name = "nest"}}});
    run({command::Join{first}, command::Join{second}});
  }

  /// Runs a step that begins with these commands, and returns the calls since they were last asked for.
  Calls run(std::initializer_list<Command> commands = {}) {
    for (const Command& command : commands) world.submit(command);
    world.step();
    return calls();
  }

  /// Runs a step in which a client-side system does this.
  void runOnClient(std::function<void(ClientContext&)> change) {
    journal.glitter = std::move(change);
    world.step();
    journal.glitter = {};
  }

  static Calls calls() { return std::exchange(journal.calls, {}); }

  Grunt grunt() const { return world.named<Grunt>("grunt"); }
  Spawner spawner() const { return world.named<Spawner>("spawner"); }
  Nest nest() const { return world.named<Nest>("nest"); }

  Game rules = makeGame();
  World world{rules};
};

}  // namespace troupe::test
