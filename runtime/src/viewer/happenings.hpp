#pragma once

#include <map>
#include <troupe/world/world.hpp>

// A world's events as the page lists and marks them: each is a `Happening` of viewer/src/data/setting.ts.
namespace troupe::detail {

/// Those of the step that has just run, or the first of each weight if there are very many.
Value::List happeningsOf(const World& world);

/// Those of a whole run. In each short stretch of it, only so many of each weight are kept.
class Chronicle {
 public:
  Chronicle(Step first, Step last) : first_(first), steps_(last - first + 1) {}

  /// Takes the events of the step that has just run.
  void add(const World& world);

  Value::List happenings;
  std::int64_t leftOut = 0;

 private:
  Step first_;
  std::int64_t steps_;
  std::map<std::pair<std::int64_t, int>, int> counts_;  ///< By stretch and weight.
};

}  // namespace troupe::detail
