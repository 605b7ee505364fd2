#include "physics/polyhedron_contacts.hpp"

#include "physics/body.hpp"
#include "physics/convex_parts.hpp"

namespace troupe::detail {
namespace {

constexpr float parallelNormals = 0.9999F;

/// A box with slightly round edges, whose core stays clear of what it rests on.
Convex withRoundEdges(const Solid& body) {
  Convex convex(body.shape, body.pose);
  if (body.shape.kind != ShapeKind::box) return convex;
  convex.radius = std::min(0.02F, innerRadius(body.shape) / 4);
  convex.half = convex.half - Vector{1, 1, 1} * convex.radius;
  return convex;
}

/// Adds the corners of a box that lie on the same face as its nearest point, so that it lands flat without rocking.
void addCornersOnFace(const Solid& body, const Convex& part, Vec3 normal, std::vector<Gap>& gaps) {
  const Convex box(body.shape, body.pose);
  const float lift = innerRadius(body.shape);
  Convex lifted({}, {});
  for (unsigned corner = 0; corner < 8; ++corner) {
    const auto side = [&](unsigned bit) { return (corner & bit) != 0 ? 1.0 : -1.0; };
    lifted.centre = box.place({side(1), side(2), side(4)}) + wide(normal * lift);
    const auto apart = separate(lifted, part);
    if (!apart || apart->distance - lift > contactRange || dot(apart->normal, wide(normal)) < parallelNormals) continue;
    gaps.push_back({narrow(apart->point), normal, static_cast<float>(apart->distance - lift)});
  }
}

/// Whether the point is on the edge of a triangle, level with or behind a face that holds the body already. It would
/// be a bump in a smooth floor.
bool isBehind(const Gap& gap, const Gap& face) {
  return face.distance < gap.distance && dot(gap.normal, face.normal) < parallelNormals &&
         dot(gap.point - face.point, face.normal) < 1e-3F;
}

}  // namespace

void findPolyhedronContacts(const Solid& body, const Solid& polyhedron, std::vector<Gap>& gaps) {
  gaps.clear();
  const Convex own = withRoundEdges(body);
  forEachPartNear(own, contactRange, polyhedron, [&](const Convex& part) {
    const Gap gap = gapBetween(own, part);
    if (gap.distance > contactRange) return;
    gaps.push_back(gap);
    if (body.shape.kind == ShapeKind::box) addCornersOnFace(body, part, gap.normal, gaps);
  });
  for (std::size_t i = gaps.size(); i-- > 0;) {
    if (std::ranges::none_of(gaps, [&](const Gap& face) { return isBehind(gaps[i], face); })) continue;
    gaps[i] = gaps.back();
    gaps.pop_back();
  }
}

}  // namespace troupe::detail
