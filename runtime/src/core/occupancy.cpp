#include "core/occupancy.hpp"

namespace troupe::detail {

/// Chooses the finest grid of at most that many cells, with an empty one on every side. Returns false if there is none.
bool Occupancy::fit(const Bounds& whole, std::size_t cells) {
  const Vec3 size = whole.max - whole.min;
  if (!(size.x + size.y + size.z < 1e9F)) return false;
  const std::array sizes{size.x, size.y, size.z};
  const auto countOf = [&](std::size_t axis) { return std::floor(sizes[axis] * cellsPerMetre_) + 3; };
  for (cellsPerMetre_ = 2; countOf(0) * countOf(1) * countOf(2) > static_cast<float>(cells);) cellsPerMetre_ *= 0.9F;
  const float cell = 1 / cellsPerMetre_;
  origin_ = {whole.min.x - cell, whole.min.y - cell, whole.min.z - cell};
  for (const std::size_t axis : {0U, 1U, 2U}) {
    counts_[axis] = static_cast<std::size_t>(countOf(axis));
    lasts_[axis] = countOf(axis) - 1;
  }
  return true;
}

void Occupancy::build(std::span<const Bounds> all) {
  const std::size_t cells = std::min<std::size_t>(1024 * (all.size() + 1), 1U << 23U);
  cells_.clear();
  cells_.reserve(cells / 64 + 2);
  Bounds whole = all.empty() ? Bounds{} : all.front();
  for (const Bounds& bounds : all) whole = merged(whole, bounds);
  if (!fit(whole, cells)) return;

  cells_.resize(counts_[0] * counts_[1] * counts_[2] / 64 + 1);
  std::size_t filled = 0;
  for (const auto& [min, max] : all) {
    for (std::size_t x = along(0, min.x); x <= along(0, max.x); ++x) {
      for (std::size_t y = along(1, min.y); y <= along(1, max.y); ++y) {
        const std::size_t line = (x * counts_[1] + y) * counts_[2];
        const std::size_t last = line + along(2, max.z);
        for (std::size_t cell = line + along(2, min.z); cell <= last; ++cell, ++filled)
          cells_[cell / 64] |= std::uint64_t{1} << cell % 64;
        if (filled > cells / 4) return cells_.clear();
      }
    }
  }
}

}  // namespace troupe::detail
