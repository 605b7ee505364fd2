#pragma once

#include <troupe/io/replay.hpp>

#include "cli/trials/trial_result.hpp"

namespace troupe::detail {

/// The items from `first` up to `end`.
struct Cut {
  std::size_t first = 0;
  std::size_t end = 0;
};

/// A run that fails, and the smaller runs that might.
struct FailingRun {
  RunStart start;
  ActorId firstPlaced;  ///< The id of the level's first actor.
  std::vector<TimedCommand> commands;
  std::optional<Expectation> unmet;
  Failure failure;

  Script script() const;
  /// The steps in which it has a command or its expectation, after the step that it starts from.
  std::vector<Step> busySteps(Step first) const;

  /// The ids that commands name follow the actors.
  void removeActors(Cut cut);
  /// All from that step on happens so many steps earlier.
  void bringForward(Step from, std::int64_t steps);

  /// The level is shared with the runs that this is a copy of.
  Level& levelToChange() {
    const auto own = std::make_shared<Level>(*start.level);
    start.level = own;
    return *own;
  }
};

template <class Item>
void erase(std::vector<Item>& items, Cut cut) {
  items.erase(items.begin() + static_cast<std::ptrdiff_t>(cut.first),
              items.begin() + static_cast<std::ptrdiff_t>(cut.end));
}

/// The seat that a command is of, if any.
std::optional<int> seatOf(const Command& command);

}  // namespace troupe::detail
