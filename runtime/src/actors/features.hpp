#pragma once

#include <memory>

#include "actors/feature.hpp"
#include "state/state.hpp"

namespace troupe::detail {

/// The features of one world. Each call goes to all of them, in the order in which they were added.
class Features {
 public:
  explicit Features(const State& state) : state_(&state) {}

  template <class F, class... Args>
  F& add(Args&&... args) {
    auto owned = std::make_unique<F>(std::forward<Args>(args)...);
    F& feature = *owned;
    all_.push_back(std::move(owned));
    for (const Phase phase : feature.phases()) byPhase_.at(static_cast<std::size_t>(phase)).push_back({&feature});
    // These are called for single actors, so those that do nothing are left out.
    if (overrides(&F::placed)) onPlaced_.push_back(&feature);
    if (overrides(&F::teleported)) onTeleported_.push_back(&feature);
    if (overrides(&F::ending)) onEnding_.push_back(&feature);
    return feature;
  }

  void prepare() { callEach(all_, &Feature::prepare); }
  void start() { callEach(all_, &Feature::start); }
  void step(Phase phase) {
    for (Turn& turn : byPhase_[static_cast<std::size_t>(phase)]) {
      if (!turn.isNeeded && turn.askedAt != state_->tablesUsed())
        turn = {turn.feature, state_->tablesUsed(), turn.feature->isNeeded()};
      if (turn.isNeeded) turn.feature->step(phase);
    }
  }
  void placed(Location actor) { callEach(onPlaced_, &Feature::placed, actor); }
  void teleported(Location actor) { callEach(onTeleported_, &Feature::teleported, actor); }
  void ending(Location actor) { callEach(onEnding_, &Feature::ending, actor); }
  void release(std::span<const ActorId> gone) { callEach(all_, &Feature::release, gone); }
  void restored() { callEach(all_, &Feature::restored); }
  void keepNames(const KeepName& keep) const { callEach(all_, &Feature::keepNames, keep); }

  /// The first that any finds.
  std::string_view findFault() {
    for (const auto& feature : all_) {
      if (const std::string_view table = feature->findFault(); !table.empty()) return table;
    }
    return {};
  }

 private:
  /// One feature in one phase.
  struct Turn {
    Feature* feature;
    std::uint32_t askedAt = 0;  ///< How many tables had been used when `isNeeded` was last asked.
    bool isNeeded = false;
  };

  template <class Owner>
  static bool overrides(void (Owner::* /*method*/)(Location)) {
    return !std::is_same_v<Owner, Feature>;
  }

  static void callEach(const auto& features, auto method, const auto&... args) {
    for (const auto& feature : features) (*feature.*method)(args...);
  }

  const State* state_;
  std::vector<std::unique_ptr<Feature>> all_;
  std::array<std::vector<Turn>, static_cast<std::size_t>(Phase::idle) + 1> byPhase_;
  std::vector<Feature*> onPlaced_, onTeleported_, onEnding_;
};

}  // namespace troupe::detail
