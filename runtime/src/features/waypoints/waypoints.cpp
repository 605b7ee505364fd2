#include "features/waypoints/waypoints.hpp"

#include "core/wide_vector.hpp"
#include "physics/limits.hpp"

namespace troupe::detail {
namespace {

using WaypointMode = WaypointMovementSettings::Mode;

constexpr double nanometresInAMetre = 1e9;

std::int64_t toNanometres(double metres) {
  return static_cast<std::int64_t>(std::floor(std::min(metres, 1e9) * nanometresInAMetre + 0.5));
}

/// One actor's path, as the legs of a round. Point 0 is where it began.
class Route {
 public:
  Route(Location actor, const WaypointColumns& columns)
      : actor_(actor),
        columns_(&columns),
        mode_(actor.get(columns.mode)),
        last_(columns.points.size(*actor.table, actor.row)) {}

  std::size_t legs() const {
    if (last_ == 0 || mode_ == WaypointMode::once) return last_;
    return mode_ == WaypointMode::loop ? last_ + 1 : 2 * last_;
  }
  std::size_t after(std::size_t leg) const { return wrapped(leg + 1); }
  /// A path that is travelled once has a leg beyond its last, on which it stays.
  std::size_t wrapped(std::size_t leg) const {
    return mode_ == WaypointMode::once ? std::min(leg, legs()) : leg % legs();
  }
  bool endsPath(std::size_t leg) const { return leg + 1 == last_; }

  std::int64_t lengthOf(std::size_t leg) const { return toNanometres(length(spanOf(leg))); }
  Vec3 placeAt(std::size_t leg, std::int64_t along) const {
    const Vector onLeg =
        along == 0 ? Vector{} : normalized(spanOf(leg)) * (static_cast<double>(along) / nanometresInAMetre);
    return narrow(wide(actor_.get(columns_->origin)) + startOf(leg) + onLeg);
  }

 private:
  Vector spanOf(std::size_t leg) const { return startOf(after(leg)) - startOf(leg); }
  Vector startOf(std::size_t leg) const {
    const std::size_t point = leg <= last_ ? leg : 2 * last_ - leg;
    return point == 0 ? Vector{} : wide(columns_->points.at(point - 1, *actor_.table, actor_.row));
  }

  Location actor_;
  const WaypointColumns* columns_;
  WaypointMode mode_;
  std::size_t last_;
};

/// Decimal speeds and lengths that should come out even are rounded to floats. Within this, they do.
std::int64_t cornerSlack(std::int64_t legLength) { return 10'000 + legLength / 1'000'000; }

}  // namespace

void Waypoints::step(Phase /*phase*/) {
  arrived_.clear();
  forEachAwake([&](Location actor, const WaypointColumns& columns) {
    if (follow(actor, columns)) arrived_.push_back(actor);
  });
  std::ranges::sort(arrived_, {}, &Location::id);
  for (const Location actor : arrived_) {
    if (actor.alive()) signals_->emit(actor, "arrived", {});
  }
}

bool Waypoints::follow(Location actor, const WaypointColumns& columns) const {
  if (!actor.get(columns.begun)) {
    actor.set(columns.begun, true);
    actor.set(columns.origin, actor.get(ActorColumns::position));
  }
  if (!actor.get(columns.enabled)) return false;
  if (const std::int64_t wait = actor.get(columns.wait); wait > 0) {
    actor.set(columns.wait, wait - 1);
    return false;
  }
  const Route route(actor, columns);
  const float speed = limited(actor.get(columns.speed), 0, maxSpeed);
  if (route.legs() == 0 || speed == 0) return false;
  std::size_t leg = route.wrapped(static_cast<std::uint32_t>(actor.get(columns.leg)));
  if (leg == route.legs()) return false;

  std::int64_t along = std::clamp<std::int64_t>(actor.get(columns.along), 0, route.lengthOf(leg)) +
                       toNanometres(double{speed} / stepRate_);
  bool arrived = false;
  // At most one round, since a round may have no length.
  for (std::size_t corners = 0; corners < route.legs() && leg < route.legs(); ++corners) {
    const std::int64_t length = route.lengthOf(leg);
    if (along < length - cornerSlack(length)) break;
    arrived = arrived || route.endsPath(leg);
    leg = route.after(leg);
    along = along > length + cornerSlack(length) ? along - length : 0;
    if (const float seconds = actor.get(columns.waitSeconds); seconds > 0) {
      actor.set(columns.wait, timeline_->steps(seconds));
      along = 0;
    }
    if (along == 0) break;
  }
  along = std::min(along, route.lengthOf(leg));
  actor.set(columns.leg, static_cast<std::int32_t>(leg));
  actor.set(columns.along, along);
  actor.actor().setPosition(route.placeAt(leg, along));
  return arrived;
}

}  // namespace troupe::detail
