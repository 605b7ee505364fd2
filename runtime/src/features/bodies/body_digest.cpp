#include "features/bodies/body_digest.hpp"

#include <cstring>

#include "core/hash.hpp"
#include "physics/collision/polyhedron.hpp"

namespace troupe::detail {
namespace {

/// None of them may have padding.
template <class... Parts>
std::uint64_t hashOfParts(const Parts&... parts) {
  std::array<std::byte, (sizeof(Parts) + ...)> bytes;
  std::byte* at = bytes.data();
  ((std::memcpy(at, &parts, sizeof parts), at += sizeof parts), ...);
  return hashOf(bytes);
}

}  // namespace

std::uint64_t formOf(const Body& body, std::span<const Piece> pieces) {
  std::uint64_t form = hashOfParts(body.family, body.kind, body.material);
  for (const auto& [key, solid, filter, surface] : pieces) {
    const std::uint64_t polyhedron = solid.polyhedron != nullptr ? solid.polyhedron->digest() : 0;
    form = hashOfParts(form, key, solid.shape, solid.pose, polyhedron, filter, surface);
  }
  return form;
}

std::int64_t digestOf(std::uint64_t form, const Body& body) {
  // A character comes to rest a step after the body that it stands on, and must not wake that by doing so.
  const Motion motion = body.kind == BodyKind::character ? Motion{body.motion.pose} : body.motion;
  return storedDigest(hashOfParts(form, motion, body.load));
}

}  // namespace troupe::detail
