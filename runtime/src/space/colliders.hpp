#pragma once

#include <map>
#include <troupe/world/asset.hpp>

#include "actors/actors.hpp"
#include "actors/feature.hpp"
#include "physics/collision/polyhedron.hpp"
#include "physics/collision/solid.hpp"

namespace troupe::detail {

/// What is wrong with a collider, to follow "the collider"; empty if nothing is.
std::string_view faultOf(const Collider& collider);

/// The colliders of the assets that levels have brought. They are state, so a save needs no other file.
class Colliders final : public Feature {
 public:
  Colliders(State& state, Actors& actors);

  /// Each takes the place of an earlier one with its id. None may have a fault.
  void add(std::span<const Asset> assets);
  /// An asset's collider, or a unit box if it has none. The signs of the scale are ignored.
  Solid solidOf(NameId asset, const Transform& where) const;

  void restored() override;
  std::string_view findFault() override { return unpack() ? std::string_view() : records_.name(); }

 private:
  /// Its vertices and triangles follow those of the one before it.
  struct Record {
    NameId asset;
    NameId kind;
    Vec3 offset;
    Vec3 halfExtents;
    float radius;
    float halfHeight;
    std::uint32_t vertices;
    std::uint32_t triangles;
  };

  struct Baked {
    Shape shape;
    Vec3 offset;
    std::optional<Polyhedron> polyhedron;
  };

  using ByAsset = std::map<NameId, Collider>;

  std::optional<ByAsset> unpack() const;
  void pack(const ByAsset& colliders);
  static Baked bake(const Collider& collider);

  Actors* actors_;
  Records<Record> records_;  ///< By asset.
  Records<Vec3> vertices_;
  Records<Polyhedron::Triangle> triangles_;
  std::map<NameId, Baked> baked_;
  std::array<std::uint64_t, 3> bakedFrom_{};  ///< The digests of the tables.
};

}  // namespace troupe::detail
