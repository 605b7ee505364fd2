#include "core/packed_tree.hpp"

#include <cmath>
#include <cstring>
#include <limits>
#include <tuple>

#include "platform/extensions.hpp"

namespace troupe::detail {
namespace {

/// Which of four bits are set.
struct Chosen {
  lanes::Indices4 places;
  std::size_t count;
};

constexpr auto chosenByBits = [] {
  std::array<Chosen, 16> all{};
  for (std::uint32_t bits = 0; bits < all.size(); ++bits) {
    std::array<std::uint32_t, 4> places{};
    std::size_t count = 0;
    for (std::uint32_t place = 0; place < places.size(); ++place) {
      if ((bits >> place & 1U) != 0) places[count++] = place;
    }
    all[bits] = {lanes::Indices4{places[0], places[1], places[2], places[3]}, count};
  }
  return all;
}();

}  // namespace

PackedTree::Group::Group() {
  for (auto& lane : min) lane.fill(std::numeric_limits<float>::quiet_NaN());
  for (auto& lane : max) lane.fill(std::numeric_limits<float>::quiet_NaN());
}

void PackedTree::Group::set(unsigned i, const Bounds& bounds) {
  std::tie(min[0][i], min[1][i], min[2][i]) = std::tie(bounds.min.x, bounds.min.y, bounds.min.z);
  std::tie(max[0][i], max[1][i], max[2][i]) = std::tie(bounds.max.x, bounds.max.y, bounds.max.z);
}

Bounds PackedTree::Group::whole() const {
  // By halves. Those that are missing come last, and std::min and std::max keep their first argument against a NaN.
  const auto reduce = [](std::array<float, width> all, auto choose) {
    for (unsigned half = width / 2; half > 0; half /= 2) {
      for (unsigned i = 0; i < half; ++i) all[i] = choose(all[i], all[i + half]);
    }
    return all[0];
  };
  const auto least = [&](unsigned axis) { return reduce(min[axis], [](float a, float b) { return std::min(a, b); }); };
  const auto most = [&](unsigned axis) { return reduce(max[axis], [](float a, float b) { return std::max(a, b); }); };
  return {{least(0), least(1), least(2)}, {most(0), most(1), most(2)}};
}

TROUPE_FLATTEN std::span<const std::uint32_t> PackedTree::findMeeting(std::span<const Group> level,
                                                                      std::span<const std::uint32_t> groups,
                                                                      const Bounds& bounds, Met& met) {
  const Bounds wanted = bounds;
  std::size_t count = 0;
  for (const std::uint32_t index : groups) {
    const Group& group = level[index];
    const auto meeting = [&](unsigned first) {
      const auto four = [&](const std::array<float, width>& all) {
        lanes::Floats4 some;
        std::memcpy(&some, &all[first], sizeof some);
        return some;
      };
      return (four(group.min[0]) <= wanted.max.x) & (four(group.max[0]) >= wanted.min.x) &
             (four(group.min[1]) <= wanted.max.y) & (four(group.max[1]) >= wanted.min.y) &
             (four(group.min[2]) <= wanted.max.z) & (four(group.max[2]) >= wanted.min.z);
    };
    for (const unsigned first : {0U, 4U}) {
      const Chosen& chosen = chosenByBits[lanes::bitsOf(meeting(first))];
      const auto places = chosen.places + (index * width + first);
      std::memcpy(&met[count], &places, sizeof places);
      count += chosen.count;
    }
  }
  return std::span(met).first(count);
}

TROUPE_FLATTEN void PackedTree::pack() {
  sorter_.sort(bounds_, order_);
  indices_.clear();
  indices_.reserve(order_.capacity());
  const auto fill = [](std::vector<Group>& level, std::size_t count, auto boundsAt) {
    level.resize((count + width - 1) / width);
    for (std::size_t group = 0; group < count / width; ++group) {
      for (unsigned i = 0; i < width; ++i) level[group].set(i, boundsAt(group * width + i));
    }
    if (count % width != 0) level.back() = {};
    for (unsigned i = 0; i < count % width; ++i) level.back().set(i, boundsAt(count - count % width + i));
  };
  fill(levels_[0], size(), [&](std::size_t index) { return bounds_[order_[index]]; });
  for (top_ = 0; levels_[top_].size() > 1; ++top_) {
    const std::vector<Group>& below = levels_[top_];
    fill(levels_[top_ + 1], below.size(), [&](std::size_t index) { return below[index].whole(); });
  }
  wear_ = 0;
}

std::uint32_t PackedTree::indexOf(Item item) {
  if (indices_.empty()) {
    indices_.resize(size());
    for (std::uint32_t index = 0; index < size(); ++index) indices_[order_[index]] = index;
  }
  return indices_[item];
}

void PackedTree::add(const Bounds& bounds) {
  const auto item = static_cast<Item>(size());
  bounds_.push_back(bounds);
  order_.push_back(item);
  if (!indices_.empty()) indices_.push_back(item);
  const bool needsAnotherLevel = item == 0 || item == std::uint64_t{width} << 3 * top_;
  needsAnotherLevel ? pack() : place(item, bounds);
}

void PackedTree::move(Item item, const Bounds& bounds) {
  if (bounds.min == bounds_[item].min && bounds.max == bounds_[item].max) return;
  bounds_[item] = bounds;
  place(indexOf(item), bounds);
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
