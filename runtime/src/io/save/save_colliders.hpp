#pragma once

#include "io/collider/collider_format.hpp"
#include "world/state_view.hpp"

// The `colliders` of a save: each collider once, with the assets that have it.
namespace troupe::detail {

/// Gathers them asset by asset.
class ColliderList {
 public:
  /// `write` must outlive it.
  explicit ColliderList(const WriteCollider& write) : write_(&write) {}

  void add(Value asset, const Collider& collider, std::uint64_t digest);
  Value take() { return std::move(entries_); }

 private:
  const WriteCollider* write_;
  Value::List entries_;
  std::map<std::uint64_t, std::size_t> positions_;  ///< By digest.
};

Value collidersValue(const StateView& world, const WriteCollider& write);
void restoreColliders(std::span<const Value> colliders, const StateView& target, Diagnostics& diagnostics);

}  // namespace troupe::detail
