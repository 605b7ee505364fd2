#pragma once

#include <functional>
#include <troupe/world/asset.hpp>

#include "core/value_reader.hpp"

// The forms that a collider has in files. They differ only for a hull and a mesh.
namespace troupe::detail {

/// In the order of Collider::Kind.
inline constexpr std::array<std::string_view, 5> colliderKinds{"box", "sphere", "capsule", "convexHull", "mesh"};

/// Gives what stands for a collider in a file.
using WriteCollider = std::function<Value(const Collider&)>;

std::optional<Collider::Kind> colliderKindFrom(const Entry& entry, Diagnostics& diagnostics);

/// As a manifest has it, with lists of numbers.
Value writtenOutValue(const Collider& collider);
Collider writtenOutCollider(const Entry& entry, Diagnostics& diagnostics);

/// As saves and replays have it, with the bytes of those lists in base64. Any collider without a fault reads back, and
/// no other does.
Value packedValue(const Collider& collider);
std::optional<Collider> packedCollider(const Entry& entry, Diagnostics& diagnostics);

/// With a digest for those lists, which is enough to tell colliders apart.
Value summaryValue(const Collider& collider);

}  // namespace troupe::detail
