#include "actors/hooks/profiler.hpp"

#include <algorithm>
#include <utility>

namespace troupe::detail {

void Profiler::enter(Phase phase) {
  if (phase == phase_) return;
  const Time at = now();
  if (phase_ == Phase::idle) {
    stepStart_ = at;
    isSlicing_ = slices_.size() < sliceLimit;
  } else {
    endPhase(at);
  }
  if (phase == Phase::idle) endStep(at);
  phase_ = phase;
  phaseStart_ = at;
}

void Profiler::endPhase(Time at) {
  const auto index = static_cast<std::size_t>(phase_);
  if (isSlicing_) slices_.push_back({Slice::Kind::phase, index, phaseStart_, at - phaseStart_});
  Time hooksEnd = phaseStart_;
  for (std::size_t hook = 0; hook < hooks_.size(); ++hook) {
    const Tally spent = std::exchange(activities_[hook].inPhase, {});
    if (spent.calls == 0) continue;
    if (isSlicing_) slices_.push_back({Slice::Kind::hook, hook, hooksEnd, spent.self, spent.calls});
    hooks_[hook].calls += spent.calls;
    hooks_[hook].total += spent.total;
    hooks_[hook].self += spent.self;
    hooksEnd += spent.self;
  }
  ++phases_[index].calls;
  phases_[index].total += at - phaseStart_;
  phases_[index].self += at - hooksEnd;
}

void Profiler::endStep(Time at) {
  if (isSlicing_)
    slices_.push_back({Slice::Kind::step, static_cast<std::size_t>(slicedSteps_++), stepStart_, at - stepStart_});
  ++steps_.calls;
  steps_.total += at - stepStart_;
}

std::size_t Profiler::indexOf(HookName name) {
  const auto [known, isNew] = indices_.try_emplace({name.actorClass.data(), name.hook.data()});
  if (!isNew) return known->second;
  const auto same = std::ranges::find_if(
      hooks_, [&](const HookName& other) { return other.actorClass == name.actorClass && other.hook == name.hook; });
  known->second = static_cast<std::size_t>(same - hooks_.begin());
  if (same == hooks_.end()) {
    hooks_.push_back({name, {}});
    activities_.emplace_back();
  }
  return known->second;
}

void Profiler::begin(HookName name) {
  const std::size_t hook = indexOf(name);
  ++activities_[hook].depth;
  running_.push_back({hook, now()});
}

void Profiler::end(std::int64_t calls) {
  const Call call = running_.back();
  const Time spent = now() - call.start;
  running_.pop_back();
  if (!running_.empty()) running_.back().inner += spent;
  Activity& activity = activities_[call.hook];
  activity.inPhase.calls += calls;
  activity.inPhase.self += spent - call.inner;
  if (--activity.depth == 0) activity.inPhase.total += spent;
}

}  // namespace troupe::detail
