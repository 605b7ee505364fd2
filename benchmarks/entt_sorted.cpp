#include <entt/entity/registry.hpp>

#include "parts.hpp"

namespace bench {
namespace {

struct Spawned {
  std::uint32_t number;
  Kind kind;
};

auto groupOf(entt::registry& registry) {
  return registry.group<Spawned, Position, Velocity, Countdown, Spring, Energy>();
}

/// Every entity has every component, so that the one group owns them all and a tick looks nothing up.
class EnttSorted : public Runner {
 public:
  explicit EnttSorted(const Scene& scene) {
    for (std::uint32_t number = 0; number < scene.size(); ++number) {
      const entt::entity entity = registry_.create();
      registry_.emplace<Spawned>(entity, number, scene[number].kind);
      std::apply([&]<class... Parts>(const Parts&... parts) { (registry_.emplace<Parts>(entity, parts), ...); },
                 partsOf(scene[number]));
    }
    group_.sort<Spawned>([](const Spawned& a, const Spawned& b) { return a.number < b.number; });
  }

  [[gnu::flatten]] void step() override {
    group_.each([](const Spawned& spawned, auto&... parts) {
      const auto all = std::tie(parts...);
      withPartsOf(spawned.kind, [&]<Kind K, class... Parts> { tickOf<K>(std::get<Parts&>(all)...); });
    });
  }

  std::vector<Outcome> outcomes() const override {
    std::vector<Outcome> all;
    for (const auto& [entity, spawned, position, velocity, countdown, spring, energy] : group_.each()) {
      all.push_back(outcomeOf({position, velocity, {}, countdown, spring, energy}));
    }
    return all;
  }

 private:
  entt::registry registry_;
  decltype(groupOf(registry_)) group_ = groupOf(registry_);
};

}  // namespace

std::unique_ptr<Runner> enttSorted(const Scene& scene) { return std::make_unique<EnttSorted>(scene); }

}  // namespace bench
