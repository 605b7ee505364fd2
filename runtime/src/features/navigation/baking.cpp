#include "features/navigation/baking.hpp"

#include <Recast.h>
#include <fmt/format.h>

#include <memory>
#include <numeric>
#include <troupe/core/error.hpp>
#include <troupe/core/math.hpp>

#include "core/hash.hpp"
#include "core/wide_vector.hpp"
#include "physics/collision/polyhedron.hpp"

namespace troupe::detail {
namespace {

constexpr double maxNavCells = 16e6;
constexpr int cornersOfAPolygon = 6;
constexpr unsigned char doorwayArea = 1;

template <auto Allocate, auto Free>
auto recastObject() {
  return std::unique_ptr<std::remove_pointer_t<decltype(Allocate())>, decltype(Free)>(Allocate(), Free);
}

void requireBaked(bool succeeded) {
  if (!succeeded) throw Error("its ground is too intricate; split it among smaller boxes, or raise its cellSize");
}

/// Recast's steps, from triangles to polygons. Its distances are in cells.
class GroundBaker {
 public:
  explicit GroundBaker(const Terrain& terrain)
      : terrain_(&terrain),
        cell_(terrain.walker.cellSize),
        layer_(cell_ / 2),
        height_(std::max(3, static_cast<int>(std::ceil(terrain.walker.height / layer_ - rounding)))),
        climb_(static_cast<int>(terrain.walker.stepHeight / layer_ + rounding)) {
    const Bounds used = widened(boundsAround(terrain.corners), cell_);
    bounds_ = {maxOf(used.min, terrain.bounds.min), minOf(used.max, terrain.bounds.max)};
  }

  Collider bake() {
    const auto open = recastObject<rcAllocCompactHeightfield, rcFreeCompactHeightfield>();
    findOpenSpace(*open);
    const auto radius = static_cast<int>(std::ceil(terrain_->walker.radius / cell_ - rounding));
    if (radius > 127) throw Error("its agentRadius is more than 127 cells; raise its cellSize");
    requireBaked(rcErodeWalkableArea(&context_, radius, *open));
    for (const Solid& door : terrain_->doors) markDoorway(door, *open);
    requireBaked(rcBuildDistanceField(&context_, *open) && rcBuildRegions(&context_, *open, 0, 16, 400));

    const auto contours = recastObject<rcAllocContourSet, rcFreeContourSet>();
    const auto mesh = recastObject<rcAllocPolyMesh, rcFreePolyMesh>();
    constexpr float strayCells = 1;  // How far an edge may be from the ground's true outline.
    const auto longestEdge = static_cast<int>(12 / cell_);
    requireBaked(rcBuildContours(&context_, *open, strayCells, longestEdge, *contours));
    if (contours->nconts == 0) return {};
    requireBaked(rcBuildPolyMesh(&context_, *contours, cornersOfAPolygon, *mesh));
    return colliderOf(*mesh);
  }

 private:
  static constexpr float rounding = 1e-3F;

  void findOpenSpace(rcCompactHeightfield& open) {
    const Vector size = wide(bounds_.max - bounds_.min) * (1.0 / cell_);
    if (size.x * size.z > maxNavCells || std::max(size.x, size.z) > 60000 || 2 * size.y > RC_SPAN_MAX_HEIGHT) {
      throw Error(
          fmt::format("its ground is {:.0f} by {:.0f} cells and {:.0f} high, but it can have {:.0f} and be {} high; "
                      "raise its cellSize",
                      size.x, size.z, size.y, maxNavCells, RC_SPAN_MAX_HEIGHT / 2));
    }
    const std::array low{bounds_.min.x, bounds_.min.y, bounds_.min.z};
    const std::array high{bounds_.max.x, bounds_.max.y, bounds_.max.z};
    const auto solid = recastObject<rcAllocHeightfield, rcFreeHeightField>();
    requireBaked(rcCreateHeightfield(&context_, *solid, static_cast<int>(size.x) + 1, static_cast<int>(size.z) + 1,
                                     low.data(), high.data(), cell_, layer_));
    const double leastUp = math::cos(math::radians(terrain_->walker.maxSlopeDegrees)) - 1e-4;
    for (auto corner = terrain_->corners.begin(); corner != terrain_->corners.end(); corner += 3) {
      const auto [a, b, c] = std::array{corner[0], corner[1], corner[2]};
      const Vector normal = cross(wide(b) - wide(a), wide(c) - wide(a));
      const bool isWalkable = std::abs(normal.y) > leastUp * length(normal);  // A triangle has two sides.
      const std::array numbers{a.x, a.y, a.z, b.x, b.y, b.z, c.x, c.y, c.z};
      requireBaked(rcRasterizeTriangle(&context_, numbers.data(), &numbers[3], &numbers[6],
                                       isWalkable ? RC_WALKABLE_AREA : RC_NULL_AREA, *solid, climb_));
    }
    rcFilterLowHangingWalkableObstacles(&context_, climb_, *solid);
    rcFilterLedgeSpans(&context_, height_, climb_, *solid);
    rcFilterWalkableLowHeightSpans(&context_, height_, *solid);
    requireBaked(rcBuildCompactHeightfield(&context_, height_, climb_, *solid, open));
  }

  /// Where a walker would touch the door. Polygons end where such an area does.
  void markDoorway(const Solid& door, rcCompactHeightfield& open) const {
    const Bounds near = widened(boundsOf(door.shape, door.pose), terrain_->walker.radius + cell_);
    const auto cellOf = [&](float offset, int count) {
      return static_cast<int>(std::clamp(offset / cell_, 0.0F, static_cast<float>(count)));
    };
    for (int z = cellOf(near.min.z - bounds_.min.z, open.height); z < cellOf(near.max.z - bounds_.min.z, open.height);
         ++z) {
      for (int x = cellOf(near.min.x - bounds_.min.x, open.width); x < cellOf(near.max.x - bounds_.min.x, open.width);
           ++x) {
        const rcCompactCell& cell = open.cells[x + z * open.width];
        for (unsigned span = cell.index; span - cell.index < cell.count; ++span) {
          const Vec3 feet = placeOf(x, open.spans[span].y, z) + Vec3{cell_ / 2, 0, cell_ / 2};
          if (open.areas[span] != RC_NULL_AREA && overlap(terrain_->walker.standingAt(feet, 0), door))
            open.areas[span] = doorwayArea;
        }
      }
    }
  }

  Vec3 placeOf(int x, int y, int z) const {
    return bounds_.min +
           Vec3{static_cast<float>(x) * cell_, static_cast<float>(y) * layer_, static_cast<float>(z) * cell_};
  }

  Collider colliderOf(const rcPolyMesh& mesh) const {
    Collider ground{.kind = Collider::Kind::mesh};
    for (const unsigned short* vertex = mesh.verts; std::ssize(ground.vertices) < mesh.nverts; vertex += 3)
      ground.vertices.push_back(placeOf(vertex[0], vertex[1], vertex[2]));
    for (std::ptrdiff_t polygon = 0; polygon < mesh.npolys; ++polygon) {
      const std::span all(mesh.polys + polygon * 2 * cornersOfAPolygon, cornersOfAPolygon);
      std::vector<std::uint32_t> corners(all.begin(), std::ranges::find(all, RC_MESH_NULL_IDX));
      // Recast's polygons all turn right.
      if (mesh.areas[polygon] != doorwayArea) std::ranges::reverse(corners);
      for (std::size_t last = 2; last < corners.size(); ++last)
        ground.triangles.push_back({corners[0], corners[last - 1], corners[last]});
    }
    return ground;
  }

  const Terrain* terrain_;
  rcContext context_{false};
  float cell_;
  float layer_;  ///< The height of a cell.
  int height_;
  int climb_;
  Bounds bounds_;
};

}  // namespace

Solid Walker::standingAt(Vec3 feet, float room) const {
  const float lowest = std::min(stepHeight + cellSize, height / 2);
  const float across = std::max(radius + room, 0.01F);
  const float half = (height - cellSize - lowest) / 2;
  // A box, since a capsule that is wider than it is high would reach down to the step.
  return {{ShapeKind::box, {across, std::max(half, 0.01F), across}}, {feet + Vec3{0, lowest + half, 0}}};
}

std::uint64_t Terrain::digest() const {
  std::vector<std::uint64_t> parts{hashBytes(&walker, sizeof walker), hashBytes(&bounds, sizeof bounds),
                                   hashOf(corners)};
  for (const Solid& door : doors) {
    parts.insert(parts.end(), {hashBytes(&door.shape, sizeof door.shape), hashBytes(&door.pose, sizeof door.pose),
                               door.polyhedron != nullptr ? door.polyhedron->digest() : 0});
  }
  return hashOf(parts);
}

Collider bakeGround(const Terrain& terrain) {
  return terrain.corners.empty() ? Collider{} : GroundBaker(terrain).bake();
}

}  // namespace troupe::detail
