#include "physics/walking/character_sweeper.hpp"

namespace troupe::detail {
namespace {

/// An edge is that of a ledge if there is this much room on top of it, inward and upward. Otherwise it is a seam.
constexpr float ledgeDepth = 0.005F;
constexpr float ledgeRoom = 0.05F;

}  // namespace

void CharacterSweeper::begin(const Build& build, Surroundings& surroundings) {
  build_ = build;
  surroundings_ = &surroundings;
  brushesAt_.reset();
}

Solid CharacterSweeper::capsuleAt(Vec3 feet) const {
  return {build_.capsule, {feet + Vec3{0, outerRadius(build_.capsule), 0}}};
}

std::optional<CharacterSweeper::Stop> CharacterSweeper::firstStop(Vec3 feet, Vec3 move, Ignored ignored) {
  return firstStop(capsuleAt(feet), move, ignored);
}

std::optional<CharacterSweeper::Stop> CharacterSweeper::firstStop(const Solid& solid, Vec3 move, Ignored ignored) {
  std::optional<Stop> first;
  for (const Obstacle* obstacle : surroundings_->near(swept(boundsOf(solid.shape, solid.pose), move))) {
    if (obstacle->key.actor == ignored.actor || (obstacle->character && ignored.characters) ||
        (obstacle->dynamic && ignored.dynamics))
      continue;
    const auto meeting = cast(solid, move, obstacle->solid, Inside::mayLeave);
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

/// A point in the plane of one brush is farther from the capsule than that brush is, by the radius times half the
/// square of the angle between their normals. Two faces that it really touches are equally far. The line is drawn half
/// way.
bool CharacterSweeper::hides(const Brush& nearer, const Brush& brush) const {
  const float fartherBy = brush.distance - std::max(nearer.distance, -tolerance);
  return fartherBy > build_.capsule.radius * lengthSquared(brush.normal - nearer.normal) / 4;
}

Brush CharacterSweeper::surfaceAt(Vec3 feet, const Brush& brush) {
  const Brush* surface = &brush;
  for (const Brush& other : brushes(feet)) {
    if (other.distance < surface->distance && hides(other, brush)) surface = &other;
  }
  return *surface;
}

std::optional<Brush> CharacterSweeper::ground(Vec3 feet) {
  const auto all = brushes(feet);
  std::optional<Brush> footing;
  std::optional<Brush> flattest;
  Planes touched;
  for (const Brush& brush : all) {
    const auto hidesIt = [&](const Brush& other) { return hides(other, brush); };
    if (brush.distance > tolerance || std::ranges::any_of(all, hidesIt)) continue;
    touched.add(brush.normal);
    const auto isFlatterThan = [&](const std::optional<Brush>& other) {
      return other ? brush.normal.y > other->normal.y : brush.normal.y >= barelyUp;
    };
    if (isFlatterThan(flattest)) flattest = brush;
    if (isFlatterThan(footing) && isFooting(brush)) footing = brush;
  }
  return !footing && canStandAmong(touched) ? flattest : footing;
}

bool CharacterSweeper::canStandAmong(const Planes& faces) const {
  // What is left of a fall is as long as the sine of the steepest way down.
  return lengthSquared(faces.deflect({0, -1, 0}, barelyUp / 2)) + build_.leastUp * build_.leastUp <= 1;
}

bool CharacterSweeper::isFooting(const Brush& brush) {
  if (isWalkable(brush.normal)) return true;
  if (brush.normal.y < barelyUp) return false;
  // On an edge the normal is that of the capsule. A short ray over the edge and then down finds that of the face.
  const auto ray = [&](Vec3 from, Vec3 move) { return firstStop(Solid{.pose = {from}}, move, {}); };
  const Vec3 above = brush.point + Vec3{0, ledgeRoom, 0};
  const Vec3 inward = normalized(levelOf(brush.normal)) * -ledgeDepth;
  if (ray(above - inward, inward * 2)) return false;
  const auto face = ray(above + inward, {0, -2 * ledgeRoom, 0});
  return face && isWalkable(face->brush.normal);
}

}  // namespace troupe::detail
