#pragma once

#include <map>

#include "actors/actors.hpp"
#include "actors/feature.hpp"
#include "space/baked_collider.hpp"

namespace troupe::detail {

/// An asset's id, and its collider or null.
struct AssetCollider {
  std::string asset;
  std::shared_ptr<const BakedCollider> collider;
};

/// The colliders of the assets that levels have brought. The state has the digest of each, so whatever copies the state
/// must hold on to the colliders themselves.
class Colliders final : public Feature {
 public:
  using ByAsset = std::map<NameId, std::shared_ptr<const BakedCollider>>;
  /// Replaced rather than changed, so that a snapshot can share it.
  using Held = std::shared_ptr<const ByAsset>;

  Colliders(State& state, Actors& actors);

  /// Each takes the place of an earlier one of its asset.
  void add(std::span<const AssetCollider> colliders);
  /// An asset's collider, or a unit box if it has none. The signs of the scale are ignored.
  Solid solidOf(NameId asset, const Transform& where) const;

  /// What the digests in the state stand for.
  const Held& held() const { return held_; }
  /// For when the state has been replaced: takes what was held with it.
  void hold(Held colliders);

  void start() override { hold(none_); }

 private:
  struct Record {
    NameId asset;
    std::uint64_t digest;
  };

  Actors* actors_;
  Records<Record> records_;  ///< By asset.
  Held none_ = std::make_shared<ByAsset>();
  Held held_ = none_;
};

}  // namespace troupe::detail
