#pragma once

#include <memory>
#include <troupe/world/asset.hpp>

#include "physics/collision/polyhedron.hpp"
#include "physics/collision/solid.hpp"

namespace troupe::detail {

/// What is wrong with a collider, to follow "the collider"; empty if nothing is.
std::string_view faultOf(const Collider& collider);

/// Of all that its kind uses, and nothing else.
std::uint64_t digestOf(const Collider& collider);

/// A collider that is ready for physics. It never changes, so all worlds of the process share it.
class BakedCollider {
 public:
  /// Null if the collider has a fault. While an equal one is in use, this costs only the digest.
  static std::shared_ptr<const BakedCollider> of(const Collider& collider);

  /// What it was baked from, without what its kind ignores.
  const Collider& source() const { return source_; }
  std::uint64_t digest() const { return digest_; }
  /// The signs of the scale are ignored.
  Solid solidAt(const Transform& where) const;

 private:
  BakedCollider(const Collider& collider, std::uint64_t digest);

  Collider source_;
  std::uint64_t digest_;
  std::optional<Polyhedron> polyhedron_;
  Shape shape_;
  Vec3 centre_;
};

}  // namespace troupe::detail
