#pragma once

#include <troupe/io/save.hpp>
#include <troupe/io/script.hpp>

namespace troupe::detail {

/// Counts the events of which something is expected. A save carries the counts, so that they go on after it.
class EventCounts {
 public:
  struct Count {
    std::string event;
    std::string actor;  ///< Empty for any.
    std::int64_t count = 0;
    bool isWhole = true;  ///< False if it began with a save that did not have it.
  };

  /// `save` is what the run begins from, or null.
  EventCounts(std::span<const Expectation> expectations, const Save* save);

  bool empty() const { return counts_.empty(); }
  void add(std::span<const Event> events);
  /// That of one of the expectations, which is about an event.
  const Count& of(const Expectation& expectation) const;
  /// The whole ones, as the `eventCounts` of a save.
  Value::List toValue() const;

 private:
  std::vector<Count> counts_;
};

}  // namespace troupe::detail
