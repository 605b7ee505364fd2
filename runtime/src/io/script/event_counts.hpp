#pragma once

#include <map>
#include <troupe/io/save.hpp>
#include <troupe/io/script.hpp>

namespace troupe::detail {

/// Whether it is an event of the actor with this name or `Class#id`.
bool isAbout(const Event& happened, std::string_view actor);

/// Counts the events of each kind, and those of the actors of which a count is expected. A save carries the counts,
/// so that they go on after it.
class EventCounts {
 public:
  /// `save` is what the run begins from, or null.
  EventCounts(std::span<const Expectation> expectations, const Save* save);

  /// Whether any of the expectations is about an event.
  bool areExpected() const { return areExpected_; }
  /// False after a save with no counts, which a host or the first release wrote. They then begin at that save.
  bool areWhole() const { return areWhole_; }
  void add(std::span<const Event> events);
  /// That of one of the expectations. Nothing, if the save has events of its kind and does not say whose they were.
  std::optional<std::int64_t> of(const Expectation& expectation) const;
  /// The `eventCounts` of a save.
  Value::List toValue() const;

 private:
  struct Kind {
    std::int64_t total = 0;
    std::map<std::string, std::int64_t> byActor;
  };

  std::map<std::string, Kind, std::less<>> kinds_;
  bool areExpected_ = false;
  bool areWhole_ = true;
};

}  // namespace troupe::detail
