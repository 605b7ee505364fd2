#pragma once

#include <functional>

#include "features/character/characters.hpp"

namespace troupe::detail {

/// Passes on to characters what dynamic bodies did to them. It comes after the feature that moves those.
class Shoves final : public Feature {
 public:
  using Source = std::function<std::span<const Shove>()>;

  Shoves(Characters& characters, Source source)
      : Feature({Phase::bodies}), characters_(&characters), source_(std::move(source)) {}

  void step(Phase /*phase*/) override {
    for (const Shove& shove : source_()) characters_->giveWay(shove);
  }

 private:
  Characters* characters_;
  Source source_;
};

}  // namespace troupe::detail
