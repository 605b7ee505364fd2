#include "core/bounds_tree.hpp"

#include <compare>
#include <functional>
#include <utility>

namespace troupe::detail {
namespace {

constexpr float room = 0.1F;

/// Half of the surface, which is in proportion to the chance that a query meets the bounds.
float cost(const Bounds& bounds) {
  const Vec3 size = bounds.max - bounds.min;
  return size.x * size.y + size.y * size.z + size.z * size.x;
}

}  // namespace

BoundsTree::Leaf BoundsTree::insert(const Bounds& bounds, std::uint32_t item) {
  const Leaf leaf = allocate();
  nodes_[leaf] = {.bounds = bounds, .item = item};
  attach(leaf);
  return leaf;
}

// Flattened, since vectors that pass through calls cost more than the arithmetic on them.
TROUPE_FLATTEN void BoundsTree::move(Leaf leaf, const Bounds& bounds, Vec3 ahead) {
  Bounds& stored = nodes_[leaf].bounds;
  if (holds(stored, bounds) && holds(widened(swept(swept(bounds, ahead), -ahead), 4 * room), stored)) return;
  stored = swept(widened(bounds, room), ahead);
  detach(leaf);
  attach(leaf);
}

void BoundsTree::remove(Leaf leaf) {
  detach(leaf);
  release(leaf);
}

void BoundsTree::rebuild() {
  if (root_ == none) return;
  std::vector<Leaf> leaves;
  std::vector<Index> branches;
  (nodes_[root_].height == 0 ? leaves : branches).push_back(root_);
  for (std::size_t i = 0; i < branches.size(); ++i) {
    for (const Index child : nodes_[branches[i]].children)
      (nodes_[child].height == 0 ? leaves : branches).push_back(child);
  }
  // They are then used again in ascending order, so that neighbours in space are neighbours in memory.
  std::ranges::sort(branches, std::greater{});
  for (const Index branch : branches) release(branch);
  replaceChild(none, none, buildOver(leaves));
}

void BoundsTree::rebuildIfGrown() {
  if (nodes_.size() <= 2 * rebuiltAt_) return;
  rebuild();
  rebuiltAt_ = nodes_.size();
}

BoundsTree::Index BoundsTree::buildOver(std::span<Leaf> leaves) {
  if (leaves.size() == 1) return leaves[0];
  const auto cornerOf = [&](Leaf leaf) { return nodes_[leaf].bounds.min; };
  Bounds spread{cornerOf(leaves[0]), cornerOf(leaves[0])};
  for (const Leaf leaf : leaves) spread = merged(spread, {cornerOf(leaf), cornerOf(leaf)});
  const Vec3 size = spread.max - spread.min;
  const auto axis = std::ranges::max({&Vec3::x, &Vec3::y, &Vec3::z}, {}, [&](auto each) { return size.*each; });

  const std::size_t half = leaves.size() / 2;
  std::ranges::nth_element(leaves, leaves.begin() + static_cast<std::ptrdiff_t>(half), [&](Leaf a, Leaf b) {
    return std::is_lt(std::strong_order(cornerOf(a).*axis, cornerOf(b).*axis));
  });
  const Index branch = allocate();
  const Index first = buildOver(leaves.first(half));
  join(branch, first, buildOver(leaves.subspan(half)));
  return branch;
}

BoundsTree::Index BoundsTree::allocate() {
  if (firstFree_ != none) return std::exchange(firstFree_, nodes_[firstFree_].parent);
  nodes_.emplace_back();
  return static_cast<Index>(nodes_.size() - 1);
}

void BoundsTree::release(Index index) { nodes_[index].parent = std::exchange(firstFree_, index); }

void BoundsTree::attach(Leaf leaf) {
  if (root_ == none) {
    replaceChild(none, none, leaf);
    return;
  }
  const Leaf sibling = nearestLeaf(nodes_[leaf].bounds);
  const Index branch = allocate();
  replaceChild(nodes_[sibling].parent, sibling, branch);
  join(branch, sibling, leaf);
  repairUpFrom(nodes_[branch].parent);
}

void BoundsTree::detach(Leaf leaf) {
  const Index branch = nodes_[leaf].parent;
  if (branch == none) {
    root_ = none;
    return;
  }
  const auto [first, second] = nodes_[branch].children;
  const Index above = nodes_[branch].parent;
  replaceChild(above, branch, first == leaf ? second : first);
  release(branch);
  // Only as far up as anything shrinks.
  for (Index index = above; index != none; index = nodes_[index].parent) {
    const Node before = nodes_[index];
    rebalance(index);
    regroup(index);
    if (nodes_[index].height == before.height && holds(nodes_[index].bounds, before.bounds)) return;
  }
}

BoundsTree::Leaf BoundsTree::nearestLeaf(const Bounds& bounds) const {
  const auto badness = [&](Index index) {
    const Bounds& own = nodes_[index].bounds;
    const float grown = cost(merged(own, bounds));
    return std::pair(nodes_[index].height == 0 ? grown : grown - cost(own), grown);
  };
  Index index = root_;
  while (nodes_[index].height > 0) {
    const auto [first, second] = nodes_[index].children;
    index = badness(second) < badness(first) ? second : first;
  }
  return index;
}

void BoundsTree::replaceChild(Index parent, Index child, Index replacement) {
  nodes_[replacement].parent = parent;
  if (parent == none) {
    root_ = replacement;
  } else {
    auto& children = nodes_[parent].children;
    children[children[0] == child ? 0 : 1] = replacement;
  }
}

void BoundsTree::join(Index parent, Index first, Index second) {
  Node& node = nodes_[parent];
  node.children = {first, second};
  node.bounds = merged(nodes_[first].bounds, nodes_[second].bounds);
  node.height = std::max(nodes_[first].height, nodes_[second].height) + 1;
  nodes_[first].parent = parent;
  nodes_[second].parent = parent;
}

void BoundsTree::repairUpFrom(Index index) {
  for (; index != none; index = nodes_[index].parent) {
    rebalance(index);
    regroup(index);
  }
}

/// If one child is too tall, the other changes places with its taller nephew.
void BoundsTree::rebalance(Index index) {
  const auto byHeight = [&](Index parent) {
    const auto [first, second] = nodes_[parent].children;
    return nodes_[first].height > nodes_[second].height ? std::pair(second, first) : std::pair(first, second);
  };
  auto [shorter, taller] = byHeight(index);
  if (nodes_[taller].height > nodes_[shorter].height + 1) {
    const auto [staying, rising] = byHeight(taller);
    join(taller, shorter, staying);
    shorter = rising;
  }
  join(index, shorter, taller);
}

/// Balancing pairs nodes wherever they are. This swaps two cousins if that makes smaller bounds and keeps the balance.
void BoundsTree::regroup(Index index) {
  const auto [left, right] = nodes_[index].children;
  if (nodes_[left].height == 0 || nodes_[right].height == 0) return;
  const auto fit = [&](Index a, Index b) { return std::abs(nodes_[a].height - nodes_[b].height) <= 1; };
  const auto pairCost = [&](Index a, Index b) { return cost(merged(nodes_[a].bounds, nodes_[b].bounds)); };
  const auto [a, b] = nodes_[left].children;
  const auto [c, d] = nodes_[right].children;
  for (const auto& [withA, withB] : {std::pair(c, d), std::pair(d, c)}) {
    const bool smaller =
        pairCost(a, withA) + pairCost(b, withB) < cost(nodes_[left].bounds) + cost(nodes_[right].bounds);
    if (smaller && fit(a, withA) && fit(b, withB)) {
      join(left, a, withA);
      join(right, b, withB);
    }
  }
}

}  // namespace troupe::detail
