#include "core/bounds_tree.hpp"

#include <gtest/gtest.h>

#include <map>
#include <random>

namespace troupe::detail {
namespace {

Bounds cubeAt(std::size_t x, std::size_t z) {
  const Vec3 corner{static_cast<float>(x), 0, static_cast<float>(z)};
  return {corner, corner + Vec3{1, 1, 1}};
}

TEST(BoundsTree, AQueryFindsWhatItMeetsOnceThroughAnyChanges) {
  std::mt19937 random(1);
  const auto anywhere = [&] {
    const std::size_t cell = random() % 400;
    return cubeAt(cell % 20, cell / 20);
  };
  BoundsTree tree;
  std::map<std::uint32_t, std::pair<BoundsTree::Leaf, Bounds>> items;
  for (int round = 0; round < 5000; ++round) {
    const auto item = static_cast<std::uint32_t>(random() % 200);
    const Bounds bounds = anywhere();
    if (!items.contains(item)) {
      items[item] = {tree.insert(bounds, item), bounds};
    } else if (random() % 2 == 0) {
      tree.move(items[item].first, bounds);
      items[item].second = bounds;
    } else {
      tree.remove(items[item].first);
      items.erase(item);
    }

    const Bounds area = anywhere();
    std::vector<std::uint32_t> expected;
    for (const auto& [key, entry] : items) {
      if (overlap(entry.second, area)) expected.push_back(key);
    }
    std::vector<std::uint32_t> found;
    tree.query(area, [&](std::uint32_t key) { found.push_back(key); });
    std::ranges::sort(found);
    ASSERT_EQ(found, expected) << round;
  }
}

TEST(BoundsTree, StaysBalancedForAGridAndForIdenticalBounds) {
  BoundsTree grid;
  BoundsTree heap;
  for (std::uint32_t i = 0; i < 100'000; ++i) {
    grid.insert(cubeAt(i % 316, i / 316), i);
    heap.insert(cubeAt(0, 0), i);
  }
  // An AVL tree is at most 1.44 log2(n) high.
  EXPECT_LE(grid.height(), 24);
  EXPECT_LE(heap.height(), 24);
}

}  // namespace
}  // namespace troupe::detail
