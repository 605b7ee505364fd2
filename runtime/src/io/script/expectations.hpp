#pragma once

#include <map>
#include <troupe/io/script.hpp>

#include "core/value_reader.hpp"
#include "io/script/event_counts.hpp"

namespace troupe::detail {

/// Reads an `expect` command. Nothing, if its form is faulty.
std::optional<Expectation> expectationFromValue(const Value& command, Diagnostics& diagnostics);

/// Reports the globals and events that it names and the game lacks.
void checkAgainst(const Game& game, const Expectation& expectation, Diagnostics& diagnostics);
/// Reports a text that is no kind of event.
void checkEventKind(const Game& game, const Value& kind, Diagnostics& diagnostics);

/// "; did you mean …?" with the name of one of the world's actors, or nothing.
std::string nearestActorIn(const World& world, std::string_view label);

/// Follows a run, and checks each expectation after its step.
class ExpectationChecker {
 public:
  /// To be made before the run begins, so that it sees every event. The expectations are in the order of their steps.
  /// `save` is what it begins from, or null.
  ExpectationChecker(World& world, std::span<const Expectation> expectations, const Save* save);

  /// Counts them for a save, even if none is expected.
  void countEvents();

  /// To be called when the run has begun, and after each step. Returns a line for each expectation that failed.
  std::vector<std::string> check();

  /// How many have been checked, and how many of those failed.
  std::size_t checked() const { return checked_; }
  std::size_t failed() const { return failed_; }
  const EventCounts& counts() const { return counts_; }
  /// A line for each actor that has not been seen in a run from the start, but of which something was expected,
  /// and for each count that had to begin at the save.
  std::vector<std::string> doubts() const;

 private:
  World* world_;
  std::span<const Expectation> expectations_;
  EventCounts counts_;
  bool isCounting_ = false;
  std::vector<std::string> partialCounts_;
  std::map<std::string, Step> unseen_;  ///< Actors, each with the first step in which something is expected of it.
  std::optional<Step> start_;
  std::size_t checked_ = 0;
  std::size_t failed_ = 0;
};

}  // namespace troupe::detail
