#include "physics/collision/polyhedron_contacts.hpp"

#include "physics/body.hpp"
#include "physics/collision/convex_parts.hpp"

namespace troupe::detail {
namespace {

constexpr double parallelNormals = 1 - 1e-7;

/// A box with slightly round edges, whose core stays clear of what it rests on.
Convex withRoundEdges(const Solid& body) {
  Convex convex(body.shape, body.pose);
  if (body.shape.kind != ShapeKind::box) return convex;
  convex.radius = std::min(0.02F, innerRadius(body.shape) / 4);
  convex.half = convex.half - Vector{1, 1, 1} * convex.radius;
  return convex;
}

Convex pointAt(Vector place) {
  Convex point({}, {});
  point.centre = place;
  return point;
}

/// Whether a neighbour covers the edge that a contact is on, which would be a bump in a smooth floor. If so, a point
/// a little way along the normal is nearer to that neighbour.
bool isCovered(const Separation& contact, const Solid& polyhedron) {
  constexpr double way = 0.01;
  const Convex probe = pointAt(contact.point + contact.normal * way);
  bool covered = false;
  forEachPartNear(probe, way, polyhedron, [&](const Convex& part) {
    const auto apart = separate(probe, part);
    covered = covered || !apart || apart->distance < way * parallelNormals;
  });
  return covered;
}

/// Adds the corners of a box that lie on a face, so that it lands flat without rocking.
void addCornersOnFace(const Solid& body, const Convex& part, Vector normal, std::vector<Gap>& gaps) {
  const Convex box(body.shape, body.pose);
  const double lift = innerRadius(body.shape);
  for (unsigned corner = 0; corner < 8; ++corner) {
    const auto side = [&](unsigned bit) { return (corner & bit) != 0 ? 1.0 : -1.0; };
    const auto apart = separate(pointAt(box.place({side(1), side(2), side(4)}) + normal * lift), part);
    if (!apart || apart->distance - lift > contactRange || dot(apart->normal, normal) < parallelNormals) continue;
    gaps.push_back(gapOf({apart->point, normal, apart->distance - lift}));
  }
}

}  // namespace

void findPolyhedronContacts(const Solid& body, const Solid& polyhedron, std::vector<Gap>& gaps) {
  gaps.clear();
  const Convex own = withRoundEdges(body);
  forEachPartNear(own, contactRange, polyhedron, [&](const Convex& part) {
    const Separation contact = separationOf(own, part);
    if (contact.distance > contactRange) return;
    const Vector face = part.faceToward(own.centre).value_or(contact.normal);
    const double agreement = dot(face, contact.normal);
    if (agreement >= parallelNormals || !isCovered(contact, polyhedron)) gaps.push_back(gapOf(contact));
    if (body.shape.kind == ShapeKind::box && agreement > 0.9) addCornersOnFace(body, part, face, gaps);
  });
}

}  // namespace troupe::detail
