#include "physics/walking/walk.hpp"

#include <utility>

#include "physics/limits.hpp"
#include "physics/walking/planes.hpp"

namespace troupe::detail {
namespace {

constexpr int maxSlides = 6;
constexpr int maxShoves = 4;
/// A dynamic body that has sunk in less than this is the solver's to push out.
constexpr float solverDepth = 0.05F;

Vec3 asWall(Vec3 normal) { return normalized(levelOf(normal)); }

/// A level move, raised or lowered to follow a slope.
Vec3 alongSlope(Vec3 level, Vec3 slope) { return level - Vec3{0, dot(level, slope) / slope.y, 0}; }

/// The wall that a surface is to one who follows a slope. Under a ceiling, for one, that wall faces downhill.
Vec3 asWallOnSlope(Vec3 normal, Vec3 slope) { return asWall(normal - slope * (normal.y / slope.y)); }

}  // namespace

/// At each stop, `deflect(rest, brush)` is given what is left of the move as it was meant, and says how it should go
/// on. It then does so as nearly as all that it has met allows.
template <class Deflect>
void Walk::slide(Vec3 move, Deflect deflect, Ignored ignored) {
  Planes met;
  Vec3 rest = move;
  for (int i = 0; i < maxSlides && move != Vec3{}; ++i) {
    const auto stop = sweeper_->firstStop(now_.feet, move, ignored);
    now_.feet += stop ? move * stop->fraction : move;
    if (!stop) return;
    noteBump(stop->brush);
    rest = rest * (1 - stop->fraction);
    met.add(stop->brush.normal);
    // Having sunk a little into a surface, it catches on the seams. It rises over them, but they are not walls to it.
    move = met.deflect(deflect(rest, sweeper_->surfaceAt(now_.feet, stop->brush)));
  }
}

void Walk::noteBump(const Brush& brush) {
  auto& bumps = now_.bumps;
  if (bumps.full() || std::ranges::find(bumps, brush.obstacle, &Bump::obstacle) != bumps.end()) return;
  bumps.push_back({brush, std::max(-dot(now_.velocity, brush.normal), 0.0F)});
}

/// A move that is not the character's own.
void Walk::shove(Vec3 move, Ignored ignored) {
  slide(move, [](Vec3 rest, const Brush& /*brush*/) { return rest; }, ignored);
}

void Walk::ride(Vec3 to, ActorId carrier) {
  carried_ = true;
  const Ignored ignored{.actor = carrier, .dynamics = true};  // Those give way to it.
  if (sweeper_->firstStop(now_.feet, to - now_.feet, ignored)) return shove(to - now_.feet, ignored);
  now_.feet = to;  // To the bit, or rounding would add up.
}

const Stride& Walk::advance(const Intent& intent) {
  getClear();
  const bool rising = now_.velocity.y > 0 || intent.gravity > 0;
  if (!rising) keepToGround(carried_ ? sweeper_->build().snapDistance : 0);
  if (intent.drag > 0) now_.launched = false;  // It may never land, as in water.
  if (!now_.launched) steer(intent);
  if (now_.ground && intent.jumpSpeed > 0) {
    now_.velocity.y = intent.jumpSpeed;
    now_.ground.reset();
  }
  if (now_.ground) {
    tread(levelOf(now_.velocity) * dt_);
  } else {
    fly(intent);
  }
  now_.velocity = limited(now_.velocity, maxSpeed);
  return now_;
}

void Walk::getClear() {
  // It leaves a dynamic body last, and not at all if it was pressed into it.
  const auto excess = [&](const Brush& brush) {
    if (brush.obstacle->character && std::abs(brush.normal.y) < barelyUp) return 0.0F;  // They jostle instead.
    if (brush.obstacle->dynamic) return now_.pressed == Vec3{} ? std::min(-brush.distance - solverDepth, 1e-6F) : 0.0F;
    return -brush.distance - CharacterSweeper::tolerance;
  };
  for (int i = 0; i < maxShoves; ++i) {
    const auto brushes = sweeper_->brushes(now_.feet);
    const auto deepest = std::ranges::max_element(brushes, {}, excess);
    if (deepest == brushes.end() || !(excess(*deepest) > 0)) return;
    // What does not give way can press it into what does.
    const bool isFirm = !deepest->obstacle->dynamic;
    const Vec3 from = now_.feet;
    shove(deepest->normal * -deepest->distance, {.dynamics = isFirm});
    if (isFirm) now_.pressed += now_.feet - from;
  }
}

void Walk::steer(const Intent& intent) {
  const Vec3 level = levelOf(now_.velocity);
  const bool slowing = intent.velocity == Vec3{} || length(intent.velocity) < length(level) - 1e-3F;
  const float most = (slowing ? intent.deceleration : intent.acceleration) * dt_;
  const Vec3 change = intent.velocity - level;
  const Vec3 steered = length(change) <= most ? intent.velocity : level + normalized(change) * most;
  now_.velocity = {steered.x, now_.velocity.y, steered.z};
}

void Walk::fly(const Intent& intent) {
  const float before = std::max(now_.velocity.y, 0 - intent.maxFallSpeed);
  now_.velocity.y = std::max((before + intent.gravity * dt_) / (1 + intent.drag * dt_), 0 - intent.maxFallSpeed);
  // At the mean velocity of the step, so that a jump is as high at any step rate.
  const Vec3 move = Vec3{now_.velocity.x, (before + now_.velocity.y) / 2, now_.velocity.z} * dt_;
  const Vec3 velocity = now_.velocity;
  Planes walls;
  Planes firmWalls;
  Planes firmWallsAndSlopes;
  bool roofed = false;
  Vec3 afterLanding;
  slide(move, [&](Vec3 rest, const Brush& brush) {
    if (move.y <= 0 && sweeper_->isFooting(brush)) {
      now_.ground = brush;
      afterLanding = levelOf(walls.deflect(rest));
      return Vec3{};
    }
    if (sweeper_->isWalkable(brush.normal)) {
      firmWallsAndSlopes.add(brush.normal);
    } else {
      // A steep slope stops it as a wall does, or it would be a ramp to run up.
      const Vec3 wall = brush.normal.y > 0 ? asWall(brush.normal) : brush.normal;
      walls.add(wall);
      if (!brush.obstacle->dynamic) {
        firmWalls.add(wall);
        firmWallsAndSlopes.add(wall);
        roofed = roofed || wall.y < -barelyUp;
      }
    }
    // It goes up a walkable slope at no cost to its velocity, unless it is wedged under something.
    now_.velocity = (roofed ? firmWallsAndSlopes : firmWalls).deflect(velocity);
    return walls.deflect(rest);
  });
  if (now_.ground) {
    tread(afterLanding);
  } else if (move.y < 0) {
    keepToGround(0);
  }
}

/// A level move from the ground, over whatever it can climb.
void Walk::tread(Vec3 move) {
  now_.velocity.y = 0;
  now_.launched = false;
  if (move == Vec3{}) return;
  // On an edge, the feet are lower than what they stand on.
  const float level = now_.ground->point.y;
  const Stride start = now_;
  if (!slideOnGround(move)) {
    const Stride blocked = std::exchange(now_, start);
    const bool stepped = stepOver(move, level + sweeper_->build().stepHeight);
    if (!stepped || dot(levelOf(now_.feet - blocked.feet), normalized(move)) < 1e-4F) now_ = blocked;
  }
  keepToGround(sweeper_->build().snapDistance - std::max(level - now_.feet.y, 0.0F));
  if (!now_.ground && !sweeper_->isFooting(*start.ground)) keepToGully();
}

/// Returns whether it met nothing but walkable slopes.
bool Walk::slideOnGround(Vec3 move) {
  const Vec3 velocity = now_.velocity;
  Vec3 slope{0, 1, 0};
  std::optional<Vec3> lastSteep;
  Planes met;
  Planes walls;
  Planes firmWalls;
  slide(move, [&](Vec3 rest, const Brush& brush) {
    met.add(brush.normal);
    if (sweeper_->isWalkable(brush.normal)) {
      slope = brush.normal;
      return alongSlope(walls.deflect(rest), slope);
    }
    const Vec3 wall = asWallOnSlope(brush.normal, slope);
    walls.add(wall);
    if (!brush.obstacle->dynamic) firmWalls.add(wall);
    const std::optional<Vec3> other = std::exchange(lastSteep, brush.normal);
    if (const auto gully = other && !brush.obstacle->dynamic ? gullyBetween(*other, brush.normal) : std::nullopt) {
      const Vec3 heading = levelOf(*gully);
      if (const Vec3 along = *gully * dot(rest, heading); met.deflect(along) == along) {
        now_.velocity = heading * dot(velocity, heading);
        return along;
      }
    }
    now_.velocity = firmWalls.deflect(velocity);
    return alongSlope(walls.deflect(rest), slope);
  });
  return !lastSteep;
}

/// The way along the crease of two steep faces, one metre long when seen from above, if it can stand in that crease.
std::optional<Vec3> Walk::gullyBetween(Vec3 first, Vec3 second) const {
  Planes faces;
  faces.add(first);
  faces.add(second);
  const Vec3 crease = cross(first, second);
  const float run = length(levelOf(crease));
  return run > 1e-3F && sweeper_->canStandAmong(faces) ? std::optional(crease / run) : std::nullopt;
}

/// Up, along and down again. Returns whether it comes to a footing that is no higher than `highest`.
bool Walk::stepOver(Vec3 move, float highest) {
  const float from = now_.feet.y;
  const Vec3 up{0, sweeper_->build().stepHeight, 0};
  const auto ceiling = sweeper_->firstStop(now_.feet, up);
  now_.feet += ceiling ? up * ceiling->fraction : up;
  slideOnGround(move);

  const Vec3 down{0, from - now_.feet.y, 0};
  const auto stop = sweeper_->firstStop(now_.feet, down);
  now_.feet += stop ? down * stop->fraction : down;
  if (!stop) return true;
  if (stop->brush.point.y > highest + CharacterSweeper::tolerance) return false;
  const std::optional<Brush> ground = sweeper_->ground(now_.feet);
  return ground && sweeper_->isFooting(*ground);
}

/// Finds the ground under its feet, or else goes down to it if it is within `depth`.
void Walk::keepToGround(float depth) {
  now_.ground = sweeper_->ground(now_.feet);
  if (!now_.ground && depth > 0) {
    const Vec3 down{0, -depth, 0};
    const auto stop = sweeper_->firstStop(now_.feet, down);
    if (stop) now_.ground = sweeper_->ground(now_.feet + down * stop->fraction);
    if (now_.ground) now_.feet += down * stop->fraction;
  }
  if (!now_.ground) return;
  now_.velocity.y = 0;
  now_.launched = false;
}

/// A level move down a gully leaves its crease. This slides back into it, if it is within the snap distance.
void Walk::keepToGully() {
  const Stride start = now_;
  Planes met;
  slide({0, -sweeper_->build().snapDistance, 0}, [&](Vec3 rest, const Brush& brush) {
    met.add(brush.normal);
    return sweeper_->canStandAmong(met) ? Vec3{} : rest;
  });
  keepToGround(0);
  if (!now_.ground) now_ = start;
}

}  // namespace troupe::detail
