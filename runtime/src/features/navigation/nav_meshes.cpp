#include "features/navigation/nav_meshes.hpp"

#include <troupe/core/error.hpp>
#include <troupe/world/scene.hpp>

#include "core/hash.hpp"
#include "core/shared_pool.hpp"
#include "features/navigation/surfaces.hpp"

namespace troupe::detail {
namespace {

constexpr std::size_t keptBakes = 8;
constexpr double farthestFromGround = 1;  // Metres beyond a walker's radius.

using GroundAsset = std::shared_ptr<const BakedCollider>;

/// No asset of a manifest is likely to be called so.
struct GroundName {
  explicit GroundName(ActorId actor)
      : size(fmt::format_to_n(letters.data(), letters.size(), "navMesh#{}", actor.value).size) {}
  std::string_view text() const { return {letters.data(), size}; }

  std::array<char, 32> letters{};
  std::size_t size;
};

Walker walkerOf(Location actor, const NavMeshSettings& mesh) {
  return {limited(actor.get(mesh.agentRadius), 0, 10), limited(actor.get(mesh.agentHeight), 0.1F, 100),
          limited(actor.get(mesh.maxSlopeDegrees), 0, 89), limited(actor.get(mesh.stepHeight), 0, 100),
          limited(actor.get(mesh.cellSize), 0.02F, 10)};
}

Bounds boxOf(Location actor, const NavMeshSettings& mesh) {
  const Vec3 centre = limited(actor.get(ActorColumns::position), maxSize);
  const Vec3 half = absOf(limited(actor.get(mesh.halfExtents) * actor.get(ActorColumns::scale), maxSize));
  return {centre - half, centre + half};
}

std::int64_t settingsDigestOf(Location actor, const NavMeshSettings& mesh) {
  const Walker walker = walkerOf(actor, mesh);
  const Bounds box = boxOf(actor, mesh);
  const std::array parts{hashBytes(&walker, sizeof walker), hashBytes(&box, sizeof box),
                         static_cast<std::uint64_t>(actor.get(mesh.revision))};
  return storedDigest(hashOf(parts));
}

bool blocksWalkers(const SceneIndex::Entry& entry) {
  return entry.blocks && !entry.character && (entry.filter.mask & layers::pawn.bits) != 0;
}

}  // namespace

/// What a character carries counts as dynamic: it is no door.
BodyKind NavMeshes::kindOf(const SceneIndex::Entry& entry) const {
  const Location actor{entry.table, entry.row};
  const Location head = actors_->locate(families_->headOf(actor));
  if (families_->wholeOf(actor) || head.table->motion.mover == Mover::character) return BodyKind::dynamic;
  const auto moves = [](Location whose, const Components::Entry& part) {
    return part.shape && whose.get(part.shape->body) != BodyKind::fixed;
  };
  const Components& components = actor.table->components();
  const Components::Entry& own = components[*components.find(entry.key.shape)];
  return moves(actor, own) || moves(head, head.table->components()[0]) ? BodyKind::kinematic : BodyKind::fixed;
}

Terrain NavMeshes::terrainOf(Location actor, const NavMeshColumns& columns) {
  Terrain terrain{walkerOf(actor, columns), boxOf(actor, columns)};
  std::vector<SceneIndex::Entry> inside;
  scene_->catchUp(SceneIndex::Needed::blocking);
  families_->catchUp();
  scene_->forEachNearButCharacters(terrain.bounds, [&](const SceneIndex::Entry& entry) {
    if (blocksWalkers(entry)) inside.push_back(entry);
  });
  std::ranges::sort(inside, {}, &SceneIndex::Entry::key);
  for (const SceneIndex::Entry& entry : inside) {
    const BodyKind kind = kindOf(entry);
    if (kind == BodyKind::fixed) addSurface(entry.solid, terrain.bounds, terrain.corners);
    if (kind == BodyKind::kinematic) terrain.doors.push_back(entry.solid);
  }
  return terrain;
}

void NavMeshes::bake(Location actor, const NavMeshColumns& columns) {
  static SharedPool<GroundAsset> pool;
  const Terrain terrain = terrainOf(actor, columns);
  try {
    const std::shared_ptr<const GroundAsset> baked = pool.share(terrain.digest(), [&] {
      const Collider ground = bakeGround(terrain);
      return std::make_unique<GroundAsset>(ground.triangles.empty() ? nullptr : BakedCollider::of(ground));
    });
    if (recentBakes_.size() == keptBakes) recentBakes_.pop_front();
    recentBakes_.push_back(baked);
    colliders_->add(std::array{AssetCollider{std::string(GroundName(actor.id()).text()), *baked}});
  } catch (const Error& refusal) {
    throw Error(fmt::format("{} cannot be baked: {}", labelOf(actor).text(), refusal.what()));
  }
}

void NavMeshes::step(Phase /*phase*/) {
  for (const Class& each : classes()) {
    if (!each.takeWritten()) continue;
    for (Location actor{each.table, 0}; actor.row < each.table->size(); ++actor.row) {
      const std::int64_t digest = settingsDigestOf(actor, each.columns);
      if (!actor.alive() || actor.get(each.columns.baked) == digest) continue;
      actor.set(each.columns.baked, digest);
      bake(actor, each.columns);
    }
  }
}

void NavMeshes::ending(Location actor) {
  if (find(actor) == nullptr) return;
  colliders_->add(std::array{AssetCollider{std::string(GroundName(actor.id()).text()), nullptr}});
  std::erase_if(known_, [&](const Known& known) { return known.actor == actor.id(); });
}

bool NavMeshes::isShut(const Ground::Polygon& doorway, const Walker& walker) const {
  // A polygon's outline strays from the cells that were marked.
  const Solid body = walker.standingAt(narrow(doorway.centre), walker.cellSize);
  bool isShut = false;
  families_->catchUp();
  scene_->forEachNearButCharacters(boundsOf(body.shape, body.pose), [&](const SceneIndex::Entry& entry) {
    isShut = isShut || (blocksWalkers(entry) && kindOf(entry) == BodyKind::kinematic && overlap(body, entry.solid));
  });
  return isShut;
}

const OpenGround* NavMeshes::groundOf(Location actor, const NavMeshColumns& columns) {
  const auto baked = colliders_->held()->find(nameId(GroundName(actor.id()).text()));
  if (baked == colliders_->held()->end()) return nullptr;
  const auto found = std::ranges::find(known_, actor.id(), &Known::actor);
  Known& known = found != known_.end() ? *found : known_.emplace_back(Known{actor.id()});
  if (std::exchange(known.digest, baked->second->digest()) != baked->second->digest())
    known.ground = Ground::of(*baked->second);
  known.walker = walkerOf(actor, columns);
  known.open = {known.ground.get(), known.walker.radius + 3.0 * known.walker.cellSize,
                [this, &known](const Ground::Polygon& doorway) { return isShut(doorway, known.walker); }};
  return &known.open;
}

std::optional<NavMeshes::Footing> NavMeshes::footingAt(Vec3 feet, float radius) {
  // The mesh for the smallest walkers that are as large as this one, or else for the largest. Then the earliest.
  using Rank = std::tuple<bool, float, ActorId>;
  std::optional<Rank> best;
  std::optional<Footing> footing;
  for (const Class& each : classes()) {
    for (Location actor{each.table, 0}; actor.row < each.table->size(); ++actor.row) {
      const float own = walkerOf(actor, each.columns).radius;
      const Rank rank{own < radius, std::abs(own - radius), actor.id()};
      const OpenGround* open = actor.alive() && (!best || rank < *best) ? groundOf(actor, each.columns) : nullptr;
      const auto spot = open != nullptr ? open->nearest(wide(feet), own + farthestFromGround) : std::nullopt;
      if (spot) std::tie(best, footing) = std::pair(rank, Footing{open, *spot});
    }
  }
  return footing;
}

}  // namespace troupe::detail
