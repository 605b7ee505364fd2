#pragma once

#include <troupe/described/wheel.component.gen.hpp>

#include "space/tie_feature.hpp"
#include "space/whole_bodies.hpp"

namespace troupe::detail {

constexpr auto membersOf(const WheelMemory* /*type*/) {
  using M = WheelMemory;
  return std::tuple{&M::holds, &M::lift, &M::angle, &M::speed, &M::slip, &M::force};
}

struct WheelColumns : WheelSettings, OwnColumns {
  WheelColumns(const Binder& bind, ActorTable& table) : WheelSettings(bind), OwnColumns(table, bind.component()) {}

  static Type memoryType();
  std::array<ColumnIndex, 4> own() const { return {ground, groundShape, memory, digest}; }

  Column<ActorId> ground = add("ground", Type::actor());
  Column<NameId> groundShape = add("groundShape", Kind::name);
  Column<WheelMemory> memory = add("memory", memoryType());
  Column<std::int64_t> digest = add("digest", Kind::int64);  ///< Of the rules with which it last acted, or 0.
};

/// Hands the wheels of dynamic bodies to the physics layer, and turns what is attached to them.
class Wheels final : public TieFeature<WheelColumns, Wheel> {
 public:
  Wheels(const Game& game, Actors& actors, PhysicsScene& physics, WholeBodies& wholes);

  /// Nothing unless the actor has that wheel.
  std::optional<WheelInfo> infoOf(Location actor, Name component) const;

 private:
  std::optional<Wheel> tieOf(Location actor, const Class& component) override;
  void afterSolving() override;
  WheelRules rulesOf(Location actor, const Class& component) const;

  float gravity_;
  Actors* actors_;
  WholeBodies* wholes_;
};

}  // namespace troupe::detail
