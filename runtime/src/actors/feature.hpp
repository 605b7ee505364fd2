#pragma once

#include <functional>
#include <troupe/world/phase.hpp>

#include "actors/actor_table.hpp"

namespace troupe::detail {

using KeepName = std::function<void(Name)>;

/// One piece of a world. Its constructor adds its tables to the state, and its columns to the tables of actors. The
/// world then calls it at the points below, of which it overrides those that it needs.
class Feature {
 public:
  /// `step` is called in these phases.
  explicit Feature(std::initializer_list<Phase> phases = {}) : phases_(phases) {}
  Feature(const Feature&) = delete;
  Feature& operator=(const Feature&) = delete;
  virtual ~Feature() = default;

  std::span<const Phase> phases() const { return phases_; }

  /// Every feature has been constructed, so tables have all their columns, and components all their shapes.
  virtual void prepare() {}
  /// A run begins, in empty state.
  virtual void start() {}
  virtual void step(Phase /*phase*/) {}
  /// False only while `step` would do nothing. It is asked again when a table gets its first row, until it is true.
  virtual bool isNeeded() const { return true; }

  /// An actor has been constructed, or has respawned.
  virtual void placed(Location /*actor*/) {}
  /// An actor has not passed through the space between where it was and where it is: it was teleported, carried by
  /// one that was, or attached at a given place.
  virtual void teleported(Location /*actor*/) {}
  /// A destroyed actor is about to get its `endPlay`.
  virtual void ending(Location /*actor*/) {}
  /// These actors, in ascending order, are about to be removed. Whatever refers to them is to be dropped.
  virtual void release(std::span<const ActorId> /*gone*/) {}

  /// The state has been replaced, so no cache can be trusted.
  virtual void restored() {}
  /// For state that was filled in from outside: the name of one of its tables that no run could have made, or nothing.
  /// The features before it have found no fault.
  virtual std::string_view findFault() { return {}; }
  /// The world is forgetting the names that no table holds. Whatever else holds one passes it to `keep`.
  virtual void keepNames(const KeepName& /*keep*/) const {}

 private:
  std::vector<Phase> phases_;
};

}  // namespace troupe::detail
