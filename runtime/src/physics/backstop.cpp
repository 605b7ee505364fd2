#include "physics/backstop.hpp"

#include <troupe/core/math.hpp>
#include <utility>

#include "physics/collision/polyhedron.hpp"

namespace troupe::detail {
namespace {

/// After so many, a body that is still stopped stays where it is.
constexpr int backstopPasses = 6;

/// The largest ball within a piece, in its body's space.
Solid innerBallOf(const Solid& solid) {
  const float radius = innerRadius(solid.shape);
  if (solid.polyhedron == nullptr) return {{.radius = radius}, solid.pose};
  const Hull& hull = *solid.polyhedron->hull();
  return {{.radius = radius * static_cast<float>(hull.innerRadius())},
          {solid.pose.position + solid.pose.rotation * (narrow(hull.bulk().centre) * solid.shape.halfExtents)}};
}

/// The body turns about its centre of mass.
Pose poseAfter(const StoredBody& body, Vec3 move, Vec3 turn) {
  const Pose& pose = body.motion.pose;
  if (turn == Vec3{}) return {pose.position + move, pose.rotation};
  const Quat rotation = normalized(rotationBy(turn) * pose.rotation);
  return {pose.position + (move + (body.centre - rotation * narrow(body.bulk.centre))), rotation};
}

}  // namespace

void Backstop::check(const Solver& solver, std::span<const Touch> touches) {
  const BodyStore& bodies = *bodies_;
  ways_.resize(bodies.slotCount());
  stops_.reserve(ways_.capacity());
  for (const BodySlot slot : bodies.active()) {
    wayOf(slot) = {.velocity = bodies[slot].isDynamic() ? solver.outcomeOf(slot).velocity : Vec3{}};
    if (bodies[slot].isDynamic()) setWay(slot, solver.outcomeOf(slot).move, solver.outcomeOf(slot).turn);
  }
  for (const Touch& touch : touches) {
    float& depth = wayOf(touch.first).depth;
    if (!bodies[touch.second].givesWay()) depth = std::max(depth, -touch.leastGap);
  }

  // A body that is stopped slides on along its obstacle, and may be in the way of those behind it.
  for (int passes = backstopPasses; passes > 0; --passes) {
    findStops();
    if (stops_.empty()) return;
    for (const Stop& stop : stops_) {
      Way& way = wayOf(stop.body);
      const Vec3 into = normalized(stop.excess);
      if (way.depth > contactRange / 4) way.velocity -= into * std::max(dot(way.velocity, into), 0.0F);
      passes > 1 ? setWay(stop.body, way.move - stop.excess, way.turn) : setWay(stop.body, {}, {});
    }
    for (const Touch& touch : touches) {
      if (!bodies[touch.first].isDynamic() || !bodies[touch.second].isDynamic()) continue;
      wayOf(touch.first).isUpset |= wayOf(touch.second).isDue;
      wayOf(touch.second).isUpset |= wayOf(touch.first).isDue;
    }
  }
}

TROUPE_FLATTEN void Backstop::setWay(BodySlot slot, Vec3 move, Vec3 turn) {
  Way& way = wayOf(slot);
  way.move = move;
  way.turn = turn;
  way.end = poseAfter((*bodies_)[slot], move, turn);
  way.isDue = true;
}

/// All are found before any takes effect, so that their order does not matter.
void Backstop::findStops() {
  stops_.clear();
  for (const BodySlot slot : bodies_->active()) {
    if (!std::exchange(wayOf(slot).isDue, false) && !wayOf(slot).isUpset) continue;
    Stop stop{slot};
    bodies_->forEachPiece(slot, [&](PieceSlot piece) { sweep((*bodies_)[piece], stop); });
    if (stop.fraction < 1) stops_.push_back(stop);
  }
}

void Backstop::sweep(const StoredPiece& piece, Stop& stop) {
  const BodyStore& bodies = *bodies_;
  const StoredBody& body = bodies[piece.body];
  const Way& way = wayOf(piece.body);
  const Solid inner = innerBallOf(piece.solid);
  const float radius = inner.shape.radius;
  const Vec3 from = body.motion.pose.position + body.motion.pose.rotation * inner.pose.position;
  const Vec3 move = way.end.position + way.end.rotation * inner.pose.position - from;
  if (length(move) + way.depth < radius / 2) return;

  const Solid ball{{.radius = radius * 0.75F}, {from}};
  const Bounds path = swept(boundsOf(ball.shape, ball.pose), move);
  const auto meet = [&](PieceSlot slot) {
    const StoredPiece& other = bodies[slot];
    const StoredBody& obstacle = bodies[other.body];
    if (!overlap(path, other.reach) || !bodies.interact(piece, other) || obstacle.kind == BodyKind::character) return;
    const Vec3 carried =
        obstacle.isAwake() ? wayOf(other.body).move : (obstacle.isDynamic() ? Vec3{} : obstacle.travel);
    auto meeting = cast(ball, move - carried, other.inWorld(), Inside::mayLeave);
    // A piece that is that deep already must be free to slide and tumble. Only its very middle is held back.
    if (meeting && meeting->fraction == 0)
      meeting = cast({{.radius = radius / 4}, {from}}, move - carried, other.inWorld(), Inside::mayLeave);
    if (!meeting || !(std::pair(meeting->fraction, other.key) < std::pair(stop.fraction, stop.obstacle))) return;
    // A dynamic obstacle gives up its own part of the approach.
    float approach = -dot(move - carried, meeting->normal);
    if (obstacle.isDynamic()) approach = std::min(approach, -dot(move, meeting->normal));
    if (approach > 0)
      stop = {stop.body, meeting->fraction, other.key,
              meeting->normal * -(approach * (1 - meeting->fraction) + radius / 100)};
  };
  bodies.nearObstacles(path, meet);
  if (way.isUpset || distance(way.move, body.travel) > radius / 2) bodies.nearDynamic(path, meet);
}

}  // namespace troupe::detail
