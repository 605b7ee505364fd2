#pragma once

#include "actors/actors.hpp"
#include "actors/feature.hpp"
#include "actors/hooks/hook_calls.hpp"
#include "actors/hooks/profiler.hpp"
#include "actors/hooks/tick_calls.hpp"

namespace troupe::detail {

/// Keeps the list of the actors that get `tick`, in spawn order, and runs it.
class Ticks final : public Feature {
 public:
  Ticks(Actors& actors, HookCalls& hooks);

  void step(Phase phase) override;
  bool isNeeded() const override;
  void restored() override;

  /// An actor without the hook never ticks.
  bool isTicking(Location actor) const;
  void setTicking(Location actor, bool ticking);

 private:
  /// A table with the hook.
  struct Class {
    Column<bool> ticking;
    std::uint32_t target;       ///< Its place among `targets_`.
    Arrangement arrangement{};  ///< The one that the calls have its rows in.
  };

  /// With each class timed.
  void tickTimed(Profiler& profiler);
  TickCall callOf(Location actor) const { return {classes_[actor.table->index()]->target, actor.row}; }
  void updateCalls();
  void followRemovals();
  void takeInSwitches();

  Actors* actors_;
  HookCalls* hooks_;
  std::vector<std::optional<Class>> classes_;  ///< For each table.
  std::vector<TickTarget> targets_;
  std::vector<TickCall> calls_;
  std::vector<ActorId> ids_;       ///< For each call.
  std::vector<ActorId> switched_;  ///< On or off, since the calls were last brought up to date.
  std::vector<ActorId> merged_;
  std::vector<TickCall> mergedCalls_;
  std::vector<Row> nextRows_;  ///< For each target.
  ActorId firstUnlisted_;
};

}  // namespace troupe::detail
