#pragma once

#include "actors/actors.hpp"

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

  explicit DueSteps(Actors& actors) : actors_(&actors), byTable_(actors.tables().size()) {}

  void watch(ActorTable& table, Column<Step> column);
  /// Whether any of those tables has had a row.
  bool isNeeded() const;
  /// In spawn order, and then in the order of watching. It lasts until the next call.
  std::span<const Due> find(Step now);

  static bool isDue(Step step, Step now) { return step != Step{} && step <= now; }

 private:
  struct Watch {
    std::size_t number;
    Column<Step> column;
    std::vector<Step> earliest;  ///< Of each block.
    Step first = {};             ///< Of all blocks.
  };

  /// Those of one table.
  struct Watches {
    MarkReader reader{};
    std::vector<Watch> all;
  };

  static void catchUp(ActorTable& table, MarkReader reader, Watch& watch);
  void collect(ActorTable& table, const Watch& watch, Step now);

  Actors* actors_;
  std::vector<Watches> byTable_;
  std::size_t count_ = 0;
  std::vector<Due> due_;
};

}  // namespace troupe::detail
