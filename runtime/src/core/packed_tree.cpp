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

std::uint32_t* PackedTree::Group::listMeeting(const Bounds& bounds, std::uint32_t firstIndex,
                                              std::uint32_t* list) const {
  for (const unsigned first : {0U, 4U}) {
    const auto four = [first](const std::array<float, width>& all) {
      lanes::Floats4 some;
      std::memcpy(&some, &all[first], sizeof some);
      return some;
    };
    const Chosen& chosen = chosenByBits[lanes::bitsOf((four(min[0]) <= bounds.max.x) & (four(max[0]) >= bounds.min.x) &
                                                      (four(min[1]) <= bounds.max.y) & (four(max[1]) >= bounds.min.y) &
                                                      (four(min[2]) <= bounds.max.z) & (four(max[2]) >= bounds.min.z))];
    const auto indices = chosen.places + (firstIndex + first);
    std::memcpy(list, &indices, sizeof indices);
    list += chosen.count;
  }
  return list;
}

TROUPE_FLATTEN PackedTree::Slots PackedTree::findMeeting(Slots slots, const Bounds& bounds, Room& room) const {
  const Bounds wanted = bounds;
  do {
    const Group* groups = levels_[--slots.level].data();
    std::uint32_t* const first = room[slots.level % 2].data();
    std::uint32_t* end = first;
    for (const std::uint32_t index : slots.indices) end = groups[index].listMeeting(wanted, index * width, end);
    slots.indices = {first, end};
  } while (slots.level > 0 && !slots.indices.empty() && slots.indices.size() <= width);
  return slots;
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
