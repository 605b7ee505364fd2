#include "core/packed_tree.hpp"

#include <cmath>
#include <limits>
#include <tuple>

namespace troupe::detail {

PackedTree::Group::Group() {
  for (auto& lane : min) lane.fill(std::numeric_limits<float>::quiet_NaN());
  for (auto& lane : max) lane.fill(std::numeric_limits<float>::quiet_NaN());
}

void PackedTree::Group::set(unsigned i, const Bounds& bounds) {
  std::tie(min[0][i], min[1][i], min[2][i]) = std::tie(bounds.min.x, bounds.min.y, bounds.min.z);
  std::tie(max[0][i], max[1][i], max[2][i]) = std::tie(bounds.max.x, bounds.max.y, bounds.max.z);
}

Bounds PackedTree::Group::whole() const {
  Bounds all = at(0);
  for (unsigned i = 1; i < width; ++i) all = merged(all, at(i));  // Which keeps its first argument against a NaN.
  return all;
}

TROUPE_FLATTEN unsigned PackedTree::Group::meeting(const Bounds& bounds) const {
  static constexpr std::array<unsigned, width> bits{1, 2, 4, 8, 16, 32, 64, 128};
  const Bounds wanted = bounds;
  unsigned met = 0;
  TROUPE_UNROLL(1)  // Or it is unrolled instead of vectorised.
  for (unsigned i = 0; i < width; ++i) met |= bits[i] & -static_cast<unsigned>(overlap(at(i), wanted));
  return met;
}

TROUPE_FLATTEN void PackedTree::pack() {
  sorter_.sort(bounds_, order_);
  indices_.resize(size());
  for (std::uint32_t index = 0; index < size(); ++index) indices_[order_[index]] = index;
  for (auto& level : levels_) level.clear();
  const auto fill = [](std::vector<Group>& level, std::size_t count, auto boundsAt) {
    level.resize((count + width - 1) / width);
    for (std::size_t index = 0; index < count; ++index) level[index / width].set(index % width, boundsAt(index));
  };
  fill(levels_[0], size(), [&](std::size_t index) { return bounds_[order_[index]]; });
  for (top_ = 0; levels_[top_].size() > 1; ++top_) {
    const std::vector<Group>& below = levels_[top_];
    fill(levels_[top_ + 1], below.size(), [&](std::size_t index) { return below[index].whole(); });
  }
  wear_ = 0;
}

void PackedTree::add(const Bounds& bounds) {
  const auto item = static_cast<Item>(size());
  bounds_.push_back(bounds);
  order_.push_back(item);
  indices_.push_back(item);
  const bool needsAnotherLevel = item == 0 || item == std::uint64_t{width} << 3 * top_;
  needsAnotherLevel ? pack() : place(item, bounds);
}

void PackedTree::move(Item item, const Bounds& bounds) {
  if (bounds.min == bounds_[item].min && bounds.max == bounds_[item].max) return;
  bounds_[item] = bounds;
  place(indices_[item], bounds);
}

void PackedTree::place(std::uint32_t index, const Bounds& bounds) {
  // One that strays from its group slows every query, so the tree is packed again after some root of its size of those.
  const bool strays = index / width == levels_[0].size() || !overlap(levels_[0][index / width].whole(), bounds);
  wear_ += strays ? static_cast<std::size_t>(std::sqrt(static_cast<float>(size())) / 4) + 1 : 1;
  if (wear_ > size()) return pack();

  Bounds held = bounds;
  for (std::uint32_t level = 0; level <= top_; ++level, index /= width) {
    if (index / width == levels_[level].size()) levels_[level].emplace_back();
    Group& group = levels_[level][index / width];
    group.set(index % width, held);
    held = group.whole();
  }
}

}  // namespace troupe::detail
