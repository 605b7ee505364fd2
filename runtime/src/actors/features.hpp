#pragma once

#include <memory>

#include "actors/feature.hpp"

namespace troupe::detail {

/// The features of one world. Each call goes to all of them, in the order in which they were added.
class Features {
 public:
  template <class F, class... Args>
  F& add(Args&&... args) {
    auto owned = std::make_unique<F>(std::forward<Args>(args)...);
    F& feature = *owned;
    all_.push_back(std::move(owned));
    for (const Phase phase : feature.phases()) byPhase_.at(static_cast<std::size_t>(phase)).push_back(&feature);
    // These are called for single actors, so those that do nothing are left out.
    if (overrides(&F::placed)) onPlaced_.push_back(&feature);
    if (overrides(&F::teleported)) onTeleported_.push_back(&feature);
    if (overrides(&F::ending)) onEnding_.push_back(&feature);
    return feature;
  }

  void prepare() { callEach(all_, &Feature::prepare); }
  void start() { callEach(all_, &Feature::start); }
  void step(Phase phase) { callEach(byPhase_.at(static_cast<std::size_t>(phase)), &Feature::step, phase); }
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
  template <class Owner>
  static bool overrides(void (Owner::* /*method*/)(Location)) {
    return !std::is_same_v<Owner, Feature>;
  }

  static void callEach(const auto& features, auto method, const auto&... args) {
    for (const auto& feature : features) (*feature.*method)(args...);
  }

  std::vector<std::unique_ptr<Feature>> all_;
  std::array<std::vector<Feature*>, static_cast<std::size_t>(Phase::idle) + 1> byPhase_;
  std::vector<Feature*> onPlaced_, onTeleported_, onEnding_;
};

}  // namespace troupe::detail
