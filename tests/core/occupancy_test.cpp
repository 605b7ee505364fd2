#include "core/occupancy.hpp"

#include <troupe/core/random.hpp>

#include "support/property.hpp"

namespace troupe::detail {
namespace {

TEST(Occupancy, NeverTurnsAwayAPointOfItsBounds) {
  test::forAll(200, [](std::uint64_t seed) {
    Rng rng(seed);
    const float spread = std::array{1.0F, 100.0F, 1e6F, 1e30F}[seed % 4];
    std::vector<Bounds> all(seed % 7 + 1);
    for (Bounds& bounds : all) {
      bounds.min = rng.inBox({-spread, -spread, 0}, {spread, spread, 1});
      bounds.max = bounds.min + rng.inBox({}, {3, 3, 3});
    }
    Occupancy grid;
    grid.build(all);
    for (const auto& [min, max] : all) {
      for (const Vec3 point : {min, max, Vec3{min.x, max.y, min.z}, minOf(max, lerp(min, max, rng.uniform()))}) {
        RC_ASSERT(grid.mayHold(point.x, point.y, point.z));
      }
    }
  });
}

TEST(Occupancy, TurnsAwayPointsThatAreFarFromAll) {
  Occupancy grid;
  grid.build(std::array{Bounds{{0, 0, 0}, {1, 1, 1}}, Bounds{{99, 0, 99}, {100, 1, 100}}});
  EXPECT_FALSE(grid.mayHold(50, 0.5F, 50));
  EXPECT_FALSE(grid.mayHold(0.5F, -1e20F, 0.5F));
}

}  // namespace
}  // namespace troupe::detail
