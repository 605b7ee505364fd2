#pragma once

#include <troupe/described/joint.component.gen.hpp>

#include "actors/components/component_feature.hpp"

namespace troupe::detail {

/// What a joint was made between, and where it is in the space of each one's first blocking shape.
struct JointBond {
  std::int32_t kind = 0;
  bool enabled = false;
  ActorId first;  ///< 0 until it is made.
  ActorId second;
  Vec3 firstAnchor, secondAnchor;
  Quat firstRotation, secondRotation;
  float length = 0;
  bool ended = false;

  /// If any of these changes, it is made anew.
  auto identity() const { return std::tuple(kind, enabled, first, second); }

  friend constexpr auto membersOf(const JointBond* /*type*/) {
    using B = JointBond;
    return std::tuple{&B::kind,         &B::enabled,       &B::first,          &B::second, &B::firstAnchor,
                      &B::secondAnchor, &B::firstRotation, &B::secondRotation, &B::length, &B::ended};
  }
};

constexpr auto membersOf(const JointMemory* /*type*/) {
  using M = JointMemory;
  return std::tuple{&M::holds, &M::angle, &M::distance, &M::force, &M::torque, &M::rowForces};
}

struct JointColumns : JointSettings, OwnColumns {
  JointColumns(const Binder& bind, ActorTable& table);

  /// The `bond` of a component, for those who have only its table.
  static ColumnIndex bondIn(const ActorTable& table, Name component);

  std::array<ColumnIndex, 3> own() const { return {bond, memory, digest}; }
  JointRules rulesOf(Location actor) const;

  Column<JointBond> bond;
  Column<JointMemory> memory;
  Column<std::int64_t> digest;  ///< Of the rules with which it last acted, or 0.
};

}  // namespace troupe::detail
