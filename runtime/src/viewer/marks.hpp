#pragma once

#include <map>
#include <troupe/world/world.hpp>

namespace troupe::detail {

/// The events that a scrubber shows. Those that are too close to tell apart make one mark.
class EventMarks {
 public:
  EventMarks(Step first, Step last) : first_(first), steps_(last - first + 1) {}

  /// Takes the events of the step that has just run.
  void add(const World& world);
  /// A list of `Mark`, as in viewer/src/data/setting.ts.
  Value toValue() const;

 private:
  struct Mark {
    Step step;
    std::string text;
    int weight = 0;
    std::int64_t events = 0;
  };

  Step first_;
  std::int64_t steps_;
  std::map<std::int64_t, Mark> marks_;  ///< By their place along the scrubber.
};

}  // namespace troupe::detail
