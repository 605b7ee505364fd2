// The phase `overlaps` with 10,000 moving spheres and 1,000 boxes, against testing every pair.
#include "rambler.gen.hpp"
#include "suites.hpp"
#include "timing.hpp"

namespace bench {
namespace {

constexpr std::size_t visitorCount = 10'000;
constexpr std::size_t volumeCount = 1000;

/// Boxes along the axes, as an array for each number.
class AllPairs {
 public:
  explicit AllPairs(const troupe::World& world) {
    std::size_t index = 0;
    for (const troupe::Actor box : world.ofClass(*world.actorClass("TriggerBox"))) {
      std::tie(x_[index], y_[index], z_[index]) = std::tuple(box.position().x, box.position().y, box.position().z);
      ++index;
    }
  }

  /// Counts in a vector loop, and looks for which they are only if there are any.
  void find(std::span<const Vec3> visitors) {
    pairs.clear();
    runVectorised([&] {
      for (std::size_t visitor = 0; visitor < visitors.size(); ++visitor) {
        const Vec3 at = visitors[visitor];
        int found = 0;
        for (std::size_t box = 0; box < volumeCount; ++box) found += touches(box, at) ? 1 : 0;
        for (std::size_t box = 0; found > 0; ++box) {
          if (!touches(box, at)) continue;
          pairs.emplace_back(box, visitor);
          --found;
        }
      }
    });
  }

  std::vector<std::pair<std::size_t, std::size_t>> pairs;

 private:
  bool touches(std::size_t box, const Vec3& at) const {
    const auto gap = [](float a, float b) {
      const float outside = std::abs(a - b) - 1;
      return outside > 0 ? outside * outside : 0;
    };
    return gap(at.x, x_[box]) + gap(at.y, y_[box]) + gap(at.z, z_[box]) <= 0.25F;
  }

  std::array<float, volumeCount> x_{}, y_{}, z_{};
};

}  // namespace

void registerOverlapBenchmarks() {
  troupe::Rng rng(1);
  const auto anywhere = [&] { return rng.inBox({-180, 0, -180}, {180, 1, 180}); };
  troupe::Level level;
  for (std::size_t i = 0; i < volumeCount; ++i)
    level.actors.push_back({.actorClass = "TriggerBox", .position = anywhere()});
  for (std::size_t i = 0; i < visitorCount; ++i) {
    level.actors.push_back(
        {.actorClass = "Rambler", .position = anywhere(), .velocity = rng.inBox({-3, 0, -3}, {3, 0, 3})});
  }
  const auto world = std::make_shared<troupe::World>(troupe::makeGame());
  world->load(level);
  for (int step = 0; step < 60; ++step) world->step();

  std::vector<Vec3> places;
  std::vector<std::pair<std::size_t, std::size_t>> pairs;
  for (const Rambler visitor : world->ofClass<Rambler>()) {
    for (const troupe::Actor box : visitor.overlaps()) pairs.emplace_back(box.id().value - 1, places.size());
    places.push_back(visitor.position());
  }
  const auto peer = std::make_shared<AllPairs>(*world);
  peer->find(places);
  require(peer->pairs == pairs, "testing all pairs finds other overlaps");
  require(pairs.size() > 500 && pairs.size() < 750, "there should be about 600 overlaps");

  registerRounds("troupe_overlaps", [world] { return secondsOfPhase(*world, troupe::Phase::overlaps); });
  registerRounds("all_pairs", [peer, places] { return secondsOf([&] { peer->find(places); }); });
}

}  // namespace bench
