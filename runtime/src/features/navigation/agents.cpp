// How agents follow their paths. How they get past each other is in crowding.cpp.
#include "features/navigation/agents.hpp"

namespace troupe::detail {
namespace {

using Status = NavInfo::Status;

constexpr double cornerReach = 0.25;  // Metres within which a corner counts as passed.
constexpr float goalDrift = 0.3F;     // A goal that has moved less is still the same.

double lengthThrough(Vector from, std::span<const Vec3> corners) {
  double sum = 0;
  for (const Vec3 corner : corners) sum += levelDistance(std::exchange(from, wide(corner)), wide(corner));
  return sum;
}

/// Drops the corners that it has passed, or can now cut.
void passCorners(AgentColumns::Corners& corners, Vector feet, const std::optional<NavMeshes::Footing>& footing) {
  while (corners.size() > 1 &&
         (levelDistance(feet, wide(corners[0])) < cornerReach ||
          (footing && footing->open->leadsStraight(footing->spot, wide(corners[1]), cornerReach))))
    corners.removeAt(0);
}

}  // namespace

Agents::Agents(const Game& game, const Timeline& timeline, Actors& actors, NavMeshes& meshes, SceneIndex& scene,
               Signals& signals)
    : ComponentFeature(actors, {Phase::tick}),
      stepsBetweenChecks_(std::max(game.stepRate() / 4, 1)),
      timeline_(&timeline),
      actors_(&actors),
      meshes_(&meshes),
      scene_(&scene),
      signals_(&signals) {}

std::optional<NavInfo> Agents::infoOf(Location actor) const {
  const AgentColumns* columns = find(actor);
  if (columns == nullptr) return std::nullopt;
  return NavInfo{actor.get(columns->status), actor.get(columns->distance)};
}

PathFinder::Route Agents::routeFrom(const Footing& footing, Vec3 goal) {
  if (footing) return finder_.find(*footing->open, footing->spot, wide(goal));
  return {std::span(&(straightTo_ = wide(goal)), 1), true};
}

PathFinder::Route Agents::findPath(Vec3 from, Vec3 to, float radius) {
  scene_->catchUp(SceneIndex::Needed::blocking);
  return routeFrom(meshes_->footingAt(from, radius), to);
}

Vec3 Agents::wayTo(Location character, Vec3 goal) {
  scene_->catchUp(SceneIndex::Needed::blocking);
  const Vec3 feet = character.get(ActorColumns::position);
  const Footing footing = meshes_->footingAt(feet, radiusOf(character));
  const auto corners = routeFrom(footing, goal).corners;
  const auto next =
      std::ranges::find_if(corners, [&](Vector corner) { return levelDistance(wide(feet), corner) >= cornerReach; });
  if (next == corners.end()) return {};
  findNeighbours(character);
  return narrow(roundNeighbours(character, normalized(level(*next - wide(feet))), levelDistance(wide(feet), wide(goal)),
                                {}, footing));
}

void Agents::step(Phase /*phase*/) {
  if (std::ranges::all_of(classes(), [](const Class& each) { return each.table->size() == 0; })) return;
  scene_->catchUp(SceneIndex::Needed::blocking);
  travellers_.clear();
  arrived_.clear();
  for (const Class& each : classes())
    each.forEachPlaying([&](Location actor, const AgentColumns& columns) { follow(actor, columns); });
  // Each now knows where the others are heading.
  std::ranges::sort(travellers_, {}, [](const Traveller& each) { return each.actor.id(); });
  for (const Traveller& traveller : travellers_) steer(traveller);
  std::ranges::sort(arrived_, {}, &Location::id);
  for (const Location actor : arrived_) {
    if (actor.alive())
      signals_->emit(actor, "arrived", actors_->living(actor.get(find(actor)->target).value_or(ActorId{})).actor());
  }
}

void Agents::stop(Location actor, const AgentColumns& columns, Status status) {
  if (actor.get(columns.heading) != Vec3{}) actor.actor().steer({});
  actor.change(columns.heading, {});
  actor.change(columns.stalled, 0);
  actor.change(columns.status, status);
  if (status == Status::arrived) arrived_.push_back(actor);
  if (status == Status::blocked) return;
  actor.change(columns.corners, {});
  if (status == Status::idle) actor.change(columns.distance, 0);
}

void Agents::plan(Location actor, const AgentColumns& columns, const Footing& footing, Vec3 goal) {
  const auto [all, complete] = routeFrom(footing, goal);
  AgentColumns::Corners corners;
  double beyond = complete ? 0 : length(wide(goal) - all.back());
  for (std::size_t index = 0; index < all.size(); ++index)
    corners.full() ? void(beyond += levelDistance(all[index - 1], all[index])) : corners.push_back(narrow(all[index]));
  actor.change(columns.goal, goal);
  actor.change(columns.corners, corners);
  actor.change(columns.beyond, static_cast<float>(beyond));
  actor.change(columns.status, complete ? Status::walking : Status::blocked);
}

/// Agents take turns at the checks that cost most.
bool Agents::needsPlan(Location actor, const AgentColumns& columns, const Footing& footing, Vec3 goal) const {
  const AgentColumns::Corners corners = actor.get(columns.corners);
  const float moved = distance(goal, actor.get(columns.goal));
  if (corners.empty() || moved > std::max(goalDrift, actor.get(columns.distance) / 10)) return true;
  const Status status = actor.get(columns.status);
  if (status == Status::walking && corners.size() == 1 && actor.get(columns.beyond) > 0) return true;
  const std::uint64_t turn = static_cast<std::uint64_t>(timeline_->now().value) + actor.id().value;
  if (turn % static_cast<std::uint64_t>(stepsBetweenChecks_ * (status == Status::blocked ? 2 : 1)) != 0) return false;
  return status == Status::blocked || (moved > 0 && corners.size() == 1) ||
         (footing && !footing->open->leadsStraight(footing->spot, wide(corners[0]), footing->open->reach));
}

void Agents::follow(Location actor, const AgentColumns& columns) {
  const Location target = actors_->living(actor.get(columns.target).value_or(ActorId{}));
  const std::optional<Vec3> wanted = target ? target.get(ActorColumns::position) : actor.get(columns.destination);
  const bool canWalk = actor.get(actor.table->components()[0].shape->enabled) && !actor.get(ActorColumns::dead);
  if (!wanted || !canWalk || !actor.get(columns.enabled)) return stop(actor, columns, Status::idle);

  const Vec3 goal = limited(*wanted, maxSize);
  const Vec3 feet = limited(actor.get(ActorColumns::position), maxSize);
  const float touching = target && radiusOf(target) > 0 ? radiusOf(actor) + radiusOf(target) : 0;
  const float stopDistance = std::max(actor.get(columns.stopDistance), touching + 0.1F);
  if (actor.get(columns.status) == Status::arrived && distance(goal, actor.get(columns.goal)) <= goalDrift &&
      levelDistance(wide(feet), wide(goal)) <= actor.get(columns.distance) + 1.0)
    return;

  const Footing footing = meshes_->footingAt(feet, radiusOf(actor));
  if (needsPlan(actor, columns, footing, goal)) plan(actor, columns, footing, goal);
  AgentColumns::Corners corners = actor.get(columns.corners);
  passCorners(corners, wide(feet), footing);
  const double ahead = lengthThrough(wide(feet), corners);
  const float remaining = limited(static_cast<float>(ahead) + actor.get(columns.beyond), 0, maxReach);
  actor.change(columns.corners, corners);
  actor.change(columns.distance, remaining);
  if (remaining <= stopDistance) return stop(actor, columns, Status::arrived);
  if (ahead < cornerReach && actor.get(columns.status) == Status::blocked) return stop(actor, columns, Status::blocked);
  actor.set(columns.heading, narrow(normalized(level(wide(corners[0]) - wide(feet)))));
  travellers_.push_back({actor, &columns, target ? target.id() : ActorId{}, remaining - stopDistance, footing});
}

}  // namespace troupe::detail
