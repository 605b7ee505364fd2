#include "physics/walking/character_sweeper.hpp"

namespace troupe::detail {
namespace {

/// A normal that points up less than this is that of a wall.
constexpr float barelyUp = 0.01F;

}  // namespace

void CharacterSweeper::begin(const Build& build, Surroundings& surroundings) {
  build_ = build;
  surroundings_ = &surroundings;
  brushesAt_.reset();
}

Solid CharacterSweeper::capsuleAt(Vec3 feet) const {
  return {build_.capsule, {feet + Vec3{0, outerRadius(build_.capsule), 0}}};
}

std::optional<CharacterSweeper::Stop> CharacterSweeper::firstStop(Vec3 feet, Vec3 move, ActorId ignored) {
  const Solid capsule = capsuleAt(feet);
  std::optional<Stop> first;
  for (const Obstacle* obstacle : surroundings_->near(swept(boundsOf(capsule.shape, capsule.pose), move))) {
    if (obstacle->key.actor == ignored) continue;
    const auto meeting = cast(capsule, move, obstacle->solid, Inside::mayLeave);
    if (meeting && (!first || meeting->fraction < first->fraction)) {
      first = Stop{meeting->fraction, {{meeting->point, meeting->normal}, obstacle}};
    }
  }
  return first;
}

std::span<const Brush> CharacterSweeper::brushes(Vec3 feet) {
  if (brushesAt_ == feet) return brushes_;
  brushesAt_ = feet;
  brushes_.clear();
  const Solid capsule = capsuleAt(feet);
  for (const Obstacle* obstacle : surroundings_->near(widened(boundsOf(capsule.shape, capsule.pose), contactRange))) {
    gaps_.clear();
    findGaps(capsule, obstacle->solid, contactRange, gaps_);
    for (const Gap& gap : gaps_) brushes_.push_back({gap, obstacle});
  }
  return brushes_;
}

std::optional<Brush> CharacterSweeper::ground(Vec3 feet) {
  const auto all = brushes(feet);
  std::optional<Brush> best;
  for (const Brush& brush : all) {
    if (brush.distance > tolerance || brush.normal.y < barelyUp || (best && brush.normal.y <= best->normal.y)) continue;
    // Between two faces that are each too steep, it could otherwise neither slide nor jump.
    const auto wedges = [&](const Brush& other) {
      return other.distance <= tolerance && other.normal.y > -barelyUp &&
             isWalkable(normalized(brush.normal + other.normal));
    };
    if (isFooting(brush) || std::ranges::any_of(all, wedges)) best = brush;
  }
  return best;
}

bool CharacterSweeper::isFooting(const Brush& brush) const {
  if (isWalkable(brush.normal)) return true;
  if (brush.normal.y < barelyUp) return false;
  // On an edge the normal is that of the capsule. A short ray just beyond it finds that of the face.
  const Vec3 above = brush.point - normalized(levelOf(brush.normal)) * 0.005F + Vec3{0, 0.05F, 0};
  const auto face = cast({{}, {above}}, {0, -0.1F, 0}, brush.obstacle->solid, Inside::mayLeave);
  return face && isWalkable(face->normal);
}

}  // namespace troupe::detail
