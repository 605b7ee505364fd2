#include <cstdio>
#include <troupe/troupe.hpp>

#include "game.gen.hpp"

using namespace troupe;

namespace {

/// A world, and all that its players have been sent.
class Room {
 public:
  Room(const Game& rules, const Save& save) : world_(rules) { restore(world_, save); }

  void step() {
    world_.step();
    for (const SeatView& view : frames_.read().seats) {
      for (const SeatMessage& message : view.messages)
        heard.at(view.seat.index).push_back(std::string(message.name.text()) + toJson(message.data));
    }
  }

  /// The first step after a sleep.
  void wakeAfter(float seconds) {
    world_.submit(command::Elapse{seconds});
    step();
  }

  Turns turns() const { return world_.part(game::parts::turns); }
  Value savedParts() const { return saveOf(world_).content["parts"]; }

  void report(const char* name) const {
    std::printf("%-12s round %d, seat %d has %.2f s left; %zu messages were sent\n", name, turns().round(),
                turns().current()->index, turns().remaining(), heard[0].size() + heard[1].size());
  }

  std::array<std::vector<std::string>, 2> heard;

 private:
  World world_;
  FrameReader frames_{world_};
};

/// Crosses have opened, and both players have wandered off. A real host would keep this with `writeSave`.
Save idleRoom(const Game& rules) {
  World world(rules);
  world.submit(command::Join{Seat{0}});
  world.submit(command::Join{Seat{1}});
  world.submit(command::Message{Seat{0}, "place", Value::map({{"cell", 4}})});
  world.step();
  return saveOf(world);
}

bool sleepingIsLikeStepping(const Game& rules, const Save& save) {
  constexpr int seconds = 100;
  Room awake(rules, save);
  for (int step = 0; step < seconds * rules.stepRate() + 1; ++step) awake.step();
  Room slept(rules, save);
  slept.wakeAfter(seconds);

  awake.report("kept awake");
  slept.report("slept 100 s");
  // Noughts, crosses and noughts again have each lost a turn of 30 seconds.
  return slept.turns().round() == 3 && slept.heard[0].size() == 3 && slept.heard == awake.heard &&
         slept.savedParts() == awake.savedParts();
}

bool aYearStopsAtTheCap(const Game& rules, const Save& save) {
  Room room(rules, save);
  room.wakeAfter(365 * 24 * 3600.0F);

  room.report("slept a year");
  // Each seat has lost 1,000 turns, and only the waking step has run off the clock.
  return room.turns().round() == 1001 && room.turns().isTurn(Seat{1}) && room.turns().remaining() > 29.98F;
}

}  // namespace

int main() {
  try {
    const Game rules = makeGame();
    const Save save = idleRoom(rules);
    return sleepingIsLikeStepping(rules, save) && aYearStopsAtTheCap(rules, save) ? 0 : 1;
  } catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 2;
  }
}
