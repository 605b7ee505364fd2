// The members of Scene that find paths.
#include <troupe/world/scene.hpp>

#include "platform/float_mode.hpp"
#include "world/simulation.hpp"

namespace troupe {
namespace {

Vec3 pathPoint(Vec3 point) {
  if (detail::faultsIn(point) != 0) throw Error("a path was given a NaN or an infinity");
  return detail::limited(point, detail::maxSize);
}

}  // namespace

NavPath Scene::findPath(Vec3 from, Vec3 to, std::span<Vec3> buffer, float radius) const {
  const detail::StandardFloatMode floatMode;
  const auto [corners, complete] =
      simulation_->agents.findPath(pathPoint(from), pathPoint(to), detail::limited(radius, 0, detail::maxSize));
  const std::size_t count = std::min(corners.size(), buffer.size());
  std::ranges::transform(corners.first(count), buffer.begin(), [](detail::Vector corner) { return narrow(corner); });
  double whole = 0;
  for (detail::Vector last = detail::wide(pathPoint(from)); const detail::Vector corner : corners)
    whole += length(corner - std::exchange(last, corner));
  return {{buffer.first(count), count < corners.size()}, complete, static_cast<float>(whole)};
}

Vec3 Scene::wayTo(const Actor& character, Vec3 goal) const {
  const detail::StandardFloatMode floatMode;
  if (character.mover() != Mover::character)
    throw Error(fmt::format("wayTo needs a character, and {} is none", character.label()));
  return simulation_->agents.wayTo(detail::Location::of(character), pathPoint(goal));
}

}  // namespace troupe
