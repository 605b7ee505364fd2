#include "core/spatial_order.hpp"

#include <bit>
#include <cstring>
#include <numeric>
#include <utility>

#include "platform/extensions.hpp"

namespace troupe::detail {
namespace {

/// So many in one cell stay as they are.
constexpr std::size_t fewInACell = 24;

unsigned keyBitsFor(std::size_t count) { return std::min(static_cast<unsigned>(std::bit_width(count / 2)), 13U); }

}  // namespace

void SpatialOrder::sort(std::span<const Bounds> all, std::vector<std::uint32_t>& order) {
  order.resize(all.size());
  std::iota(order.begin(), order.end(), 0U);
  keyed_.resize(all.size());
  for (Axis& axis : axes_) axis.keys.reserve(std::size_t{1} << keyBitsFor(all.size()));
  crowded_.reserve(order.capacity() / fewInACell);
  if (all.size() > fewInACell) crowded_.emplace_back(order);
  while (!crowded_.empty()) {
    const std::span<std::uint32_t> items = crowded_.back();
    crowded_.pop_back();
    sortByCell(all, items);
  }
}

/// Each bit of a key, from the highest down, halves the cells along their longest side.
void SpatialOrder::divide(std::array<float, 3> sizes, unsigned bits) {
  std::array sides = sizes;
  for (Axis& axis : axes_) axis.keys.assign(1, 0);
  while (bits-- > 0) {
    const auto longest = static_cast<std::size_t>(std::ranges::max_element(sides) - sides.begin());
    sides[longest] /= 2;
    std::vector<Key>& keys = axes_[longest].keys;
    keys.resize(2 * keys.size());
    for (std::size_t cell = keys.size(); cell-- > 0;) keys[cell] = static_cast<Key>(keys[cell / 2] | cell % 2 << bits);
  }
  for (std::size_t i = 0; i < axes_.size(); ++i) {
    const auto cells = static_cast<float>(axes_[i].keys.size());
    axes_[i].cellsPerMetre = cells / std::max(sizes[i], 1e-3F);
    axes_[i].lastCell = cells - 1;
  }
}

TROUPE_FLATTEN void SpatialOrder::sortByCell(std::span<const Bounds> all, std::span<std::uint32_t> items) {
  using lanes::Floats4;
  const auto cornerOf = [&](std::uint32_t item) {
    Floats4 corner;  // Its fourth lane is not used.
    std::memcpy(&corner, &all[item], sizeof corner);
    return corner;
  };
  Floats4 least = cornerOf(items[0]);
  Floats4 most = least;
  for (const std::uint32_t item : items) {
    least = least < cornerOf(item) ? least : cornerOf(item);
    most = most > cornerOf(item) ? most : cornerOf(item);
  }
  const unsigned bits = keyBitsFor(items.size());
  divide({most[0] - least[0], most[1] - least[1], most[2] - least[2]}, bits);

  const auto& [x, y, z] = axes_;
  const Floats4 cellsPerMetre{x.cellsPerMetre, y.cellsPerMetre, z.cellsPerMetre};
  const Floats4 lastCell{x.lastCell, y.lastCell, z.lastCell};
  for (std::size_t i = 0; i < items.size(); ++i) {
    const Floats4 place = (cornerOf(items[i]) - least) * cellsPerMetre;
    const auto cell = lanes::truncated(place < lastCell ? place : lastCell);  // A NaN counts as the last.
    keyed_[i] = {static_cast<Key>(x.keys[cell[0]] | y.keys[cell[1]] | z.keys[cell[2]]), items[i]};
  }
  const auto keyed = std::span(keyed_).first(items.size());
  places_.assign(std::size_t{1} << bits, 0);
  for (const auto& [key, item] : keyed) ++places_[key];
  std::uint32_t first = 0;
  for (std::uint32_t& place : places_) {
    const std::uint32_t count = std::exchange(place, first);
    // If all are in one cell, they are at one spot.
    if (count > fewInACell && count < items.size()) crowded_.push_back(items.subspan(first, count));
    first += count;
  }
  for (const auto& [key, item] : keyed) items[places_[key]++] = item;
}

}  // namespace troupe::detail
