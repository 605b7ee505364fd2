#include "physics/walking/jostling.hpp"

namespace troupe::detail {
namespace {

/// A character keeps a bearing for so many steps, and then tries another in case a wall was in the way.
constexpr std::int64_t stepsPerBearing = 16;
/// Metres toward its bearing that a character counts as being, which parts those on one spot or in one line.
constexpr float lean = 1e-3F;

/// The multiples of these fractions of 2^32 lie evenly, however many are taken, and independently of each other.
constexpr std::uint32_t bearingSpacing = 0x9E3779B9;
constexpr std::uint32_t paceSpacing = 0x6A09E667;

/// From 0 to 1.
float evenlySpread(std::uint64_t index, std::uint32_t spacing) {
  return static_cast<float>(static_cast<std::uint32_t>(index) * spacing) * 0x1p-32F;
}

}  // namespace

void Jostling::begin(ActorId character, const Solid& capsule) {
  character_ = character;
  capsule_ = capsule;
  overlaps_.clear();
  overlaps_.reserve(32);
  deep_ = 0;
}

void Jostling::meet(const Obstacle& other) {
  const Shape& shape = other.solid.shape;
  const float straight = capsule_.shape.halfHeight + shape.halfHeight;
  Vec3 apart = capsule_.pose.position - other.solid.pose.position;
  apart.y -= std::clamp(apart.y, -straight, straight);
  const float depth = capsule_.shape.radius + shape.radius - length(apart);
  if (!(depth > CharacterSweeper::tolerance)) return;
  overlaps_.push_back({other.key.actor, apart, depth});
  if (depth > length(apart) && 2 * shape.radius > capsule_.shape.radius) ++deep_;
}

std::optional<Vec3> Jostling::wayOut(Step now) {
  if (overlaps_.empty()) return std::nullopt;
  const std::uint64_t turn = character_.value + static_cast<std::uint64_t>(now.value / stepsPerBearing);
  const Vec3 bearing = Quat::fromYaw(360 * evenlySpread(turn, bearingSpacing)) * Vec3{0, 0, 1};
  // At paces that fill a disc, and not a ring.
  if (isInHeap()) return bearing * (2 * capsule_.shape.radius * std::sqrt(evenlySpread(character_.value, paceSpacing)));

  std::ranges::sort(overlaps_, {}, &Overlap::other);  // The rounding of a sum depends on its order.
  Vec3 way;
  float deepest = 0;
  for (const Overlap& each : overlaps_) {
    way += normalized(each.apart + bearing * lean) * each.depth;
    deepest = std::max(deepest, each.depth);
  }
  return length(way) > deepest ? normalized(way) * deepest : way;
}

}  // namespace troupe::detail
