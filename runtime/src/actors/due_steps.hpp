#pragma once

#include "actors/actor_table.hpp"

namespace troupe::detail {

/// Finds the actors for which a step that they have stored has come. 0 is never. It keeps the earliest step of each
/// block, so waiting costs nothing.
class DueSteps {
 public:
  struct Due {
    ActorId id;
    std::size_t watch;  ///< Counting the calls of `watch`.
    Location actor;
  };

  /// The columns of one table must follow each other.
  void watch(ActorTable& table, Column<Step> column);
  /// In spawn order, and then in the order of watching. It lasts until the next call.
  std::span<const Due> find(Step now);

  static bool isDue(Step step, Step now) { return step != Step{} && step <= now; }

 private:
  struct Watch {
    ActorTable* table;
    MarkReader reader;
    Column<Step> column;
    std::vector<Step> earliest;  ///< Of each block.
    Step first = {};             ///< Of all blocks.
  };

  static void catchUp(Watch& watch);

  std::vector<Watch> watches_;
  std::vector<Due> due_;
};

}  // namespace troupe::detail
