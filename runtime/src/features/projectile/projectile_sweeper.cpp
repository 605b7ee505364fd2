#include "features/projectile/projectile_sweeper.hpp"

#include "space/solids.hpp"
#include "space/surface_motion.hpp"

namespace troupe::detail {
namespace {

/// A projectile is swept this much smaller than it is, so that skimming a surface it does not catch on the seams.
constexpr float projectileSkin = 2e-4F;

void keepFirst(std::optional<Strike>& first, const std::optional<Strike>& other) {
  const auto rank = [](const Strike& strike) { return std::pair(strike.fraction, strike.obstacle.key); };
  if (other && (!first || rank(*other) < rank(*first))) first = other;
}

}  // namespace

ProjectileSweeper::ProjectileSweeper(const SceneIndex& scene, const Colliders& colliders, WholeBodies& wholes,
                                     Location projectile, ActorId struck, float dt)
    : scene_(&scene),
      wholes_(&wholes),
      solid_{.pose = {projectile.get(ActorColumns::position)}},
      spared_{projectile.get(ActorColumns::owner), projectile.get(ActorColumns::instigator)},
      struck_(struck),
      dt_(dt) {
  const auto& root = projectile.table->components()[0].shape;
  if (!root) return;
  enabled_ = projectile.get(root->enabled);
  filter_ = root->filter(*projectile.table, projectile.row);
  const Solid whole = solidOf(projectile, 0, colliders);
  solid_ = {shrunk(whole.shape, projectileSkin), whole.pose};  // A mesh flies as its box.
}

TROUPE_FLATTEN std::optional<Strike> ProjectileSweeper::firstAsThingsStand(Vec3 move) const {
  std::optional<Strike> first = std::nullopt;  // Without that, g++ clears all its bytes.
  scene_->searchAlong(solid_, move, [&](const SceneIndex::Entry& entry) {
    if (canStrike(entry)) keepFirst(first, strikeOn(entry, move, {}, Inside::meets));
    return first ? first->fraction : 1.0F;
  });
  return first;
}

/// Sweeps it against each entry within the range of its way, as that entry saw it come during its latest move.
std::optional<Strike> ProjectileSweeper::firstAsThingsMoved(Vec3 move, float range) const {
  std::optional<Strike> first;
  const Bounds way = swept(boundsOf(solid_.shape, solid_.pose), move);
  scene_->forEachNear(widened(way, range), [&](const SceneIndex::Entry& entry) {
    if (!canStrike(entry)) return;
    const Vec3 nearest = nearestIn(boundsOf(entry.solid.shape, entry.solid.pose), solid_.pose.position);
    // Only of a round shape can a cast tell whether it is on its way out.
    const Inside inside = entry.key.actor == struck_ && solid_.shape.radius > 0 ? Inside::mayLeave : Inside::meets;
    keepFirst(first, strikeOn(entry, move, surfaceVelocity(entry, nearest, *wholes_, dt_) * dt_, inside));
  });
  return first;
}

std::optional<Strike> ProjectileSweeper::firstStrike(Vec3 move) const {
  if (!enabled_) return std::nullopt;
  std::optional<Strike> first = firstAsThingsStand(move);
  if (!first) return std::nullopt;

  const Vec3 carried = first->surfaceVelocity * dt_;
  const bool beganInside = first->fraction == 0;
  if (!beganInside && first->obstacle.key.actor != struck_ && dot(move - carried, first->normal) < 0) return first;
  // Things move in turn, so a surface may only seem to have caught up with the projectile, or to be in its way.
  const std::optional<Strike> real = firstAsThingsMoved(move, length(carried));
  return !real && beganInside && !struck_ ? first : real;
}

Vec3 ProjectileSweeper::cutShort(Vec3 move) const {
  float free = 1;
  scene_->searchAlong(solid_, move, [&](const SceneIndex::Entry& entry) {
    const auto met =
        entry.blocks && canStrike(entry) ? cast(solid_, move, entry.solid, Inside::mayLeave) : std::nullopt;
    if (met && surfaceVelocity(entry, met->point, *wholes_, dt_) == Vec3{}) free = std::min(free, met->fraction);
    return free;
  });
  return free == 1 ? move : move * std::max(free - projectileSkin / length(move), 0.0F);
}

bool ProjectileSweeper::canStrike(const SceneIndex::Entry& entry) const {
  return entry.playing && !entry.projectile && meet(filter_, entry.filter) &&
         std::ranges::find(spared_, entry.key.actor) == spared_.end();
}

/// The sweep begins where the projectile would be if the entry had `carried` it, and ends where its own move does.
std::optional<Strike> ProjectileSweeper::strikeOn(const SceneIndex::Entry& entry, Vec3 move, Vec3 carried,
                                                  Inside inside) const {
  const Solid start{solid_.shape, {solid_.pose.position + carried, solid_.pose.rotation}};
  const auto met = cast(start, move - carried, entry.solid, inside);
  if (!met) return std::nullopt;
  return Strike{*met, entry, lerp(carried, move, met->fraction) + met->normal * projectileSkin,
                surfaceVelocity(entry, met->point, *wholes_, dt_)};
}

}  // namespace troupe::detail
