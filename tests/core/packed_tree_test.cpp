#include "core/packed_tree.hpp"

#include <gtest/gtest.h>

#include <troupe/core/random.hpp>

namespace troupe::detail {
namespace {

/// A tree, and a vector that holds what it should. Most bounds are in a yard, some at one spot, and a few far off.
struct PackedTreeRig {
  Bounds anywhere() {
    if (rng.chance(0.1F)) return {{3, 0, 3}, {4, 1, 4}};
    const float spread = rng.chance(0.02F) ? 1e6F : 20;
    const Vec3 corner = rng.inBox({-spread, 0, -spread}, {spread, 2, spread});
    return {corner, corner + rng.inBox({}, {3, 3, 3})};
  }

  void change() {
    if (rng.chance(0.02F)) {
      model.resize(static_cast<std::size_t>(rng.integer(0, 1 << rng.integer(0, 10))));
      for (Bounds& bounds : model) bounds = anywhere();
      tree.assign(static_cast<PackedTree::Item>(model.size()), [&](PackedTree::Item item) { return model[item]; });
    } else if (model.empty() || rng.chance(0.5F)) {
      tree.add(model.emplace_back(anywhere()));
    } else {
      const auto item = static_cast<PackedTree::Item>(rng.next() % model.size());
      tree.move(item, model[item] = anywhere());
    }
  }

  Rng rng{1};
  PackedTree tree;
  std::vector<Bounds> model;
};

TEST(PackedTree, AQueryFindsWhatItMeetsOnceThroughAnyChanges) {
  PackedTreeRig rig;
  for (int round = 0; round < 5000; ++round) {
    rig.change();
    const Bounds area = rig.anywhere();
    std::vector<PackedTree::Item> expected;
    for (PackedTree::Item item = 0; item < rig.model.size(); ++item) {
      if (overlap(rig.model[item], area)) expected.push_back(item);
    }
    std::vector<PackedTree::Item> found;
    rig.tree.query(area, [&](PackedTree::Item item) { found.push_back(item); });
    std::ranges::sort(found);
    ASSERT_EQ(found, expected) << round;
  }
}

TEST(PackedTree, ASearchFindsTheLeastThroughAnyChanges) {
  PackedTreeRig rig;
  for (int round = 0; round < 5000; ++round) {
    rig.change();
    const float x = rig.anywhere().min.x;
    const auto gap = [x](const Bounds& bounds) -> double {
      return std::max({bounds.min.x - x, x - bounds.max.x, 0.0F});
    };
    double expected = 50;
    for (const Bounds& bounds : rig.model) expected = std::min(expected, gap(bounds));
    double found = 50;
    rig.tree.search(found, gap, [&](PackedTree::Item item) { return found = std::min(found, gap(rig.model[item])); });
    ASSERT_EQ(found, expected) << round;
  }
}

TEST(SpatialOrder, KeepsNeighboursTogetherInSpiteOfAnOutlier) {
  constexpr std::uint32_t side = 64;
  std::vector<Bounds> all;
  for (std::uint32_t i = 0; i < side * side; ++i) {
    const std::uint32_t row = i / side;
    const Vec3 corner{static_cast<float>(i % side), 0, static_cast<float>(row)};
    all.push_back({corner, corner});
  }
  Rng(1).shuffle(all);
  all.push_back({{1e6F, 0, 0}, {1e6F, 0, 0}});
  std::vector<std::uint32_t> order;
  SpatialOrder().sort(all, order);

  std::erase(order, side * side);
  float path = 0;
  for (std::size_t i = 1; i < order.size(); ++i) path += distance(all[order[i - 1]].min, all[order[i]].min);
  // A Z curve through a grid takes steps of less than 2 on average, and a shuffle of about half the side.
  EXPECT_LT(path / (side * side), 3);
}

}  // namespace
}  // namespace troupe::detail
