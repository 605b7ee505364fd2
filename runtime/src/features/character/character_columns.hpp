#pragma once

#include <troupe/described/character_body.component.gen.hpp>

#include "actors/components/component_feature.hpp"

namespace troupe::detail {

/// The actors that a character touches. Beyond these, it reports no hits.
inline constexpr std::size_t maxTouched = 8;
using Touched = List<ActorId, maxTouched>;

struct CharacterColumns : CharacterBodySettings, OwnColumns {
  CharacterColumns(const Binder& bind, ActorTable& table)
      : CharacterBodySettings(bind), OwnColumns(table, "character") {
    // So that `setCharacterEnabled` works for any class.
    if (!enabled.prop) enabled.prop = add("enabled", Type(Kind::boolean), enabled.constant);
  }

  Column<Vec3> wish = add("wish", Kind::vec3);
  Column<bool> sprint = add("sprint", Kind::boolean);
  Column<bool> jump = add("jump", Kind::boolean);
  Column<bool> launched = add("launched", Kind::boolean);
  /// These two are as the last movement phase left them. If the actor now has others, something teleported or launched
  /// it.
  Column<Vec3> position = add("position", Kind::vec3);
  Column<Vec3> velocity = add("velocity", Kind::vec3);
  Column<ActorId> ground = add("ground", Type::actor());
  Column<NameId> groundShape = add("groundShape", Kind::name);
  Column<bool> groundIsRound = add("groundIsRound", Kind::boolean);
  Column<Vec3> groundPosition = add("groundPosition", Kind::vec3);
  Column<Quat> groundRotation = add("groundRotation", Type(Kind::quat), Quat{});
  Column<Vec3> anchor = add("anchor", Kind::vec3);  ///< Its feet, in the space of the ground's shape.
  Column<Touched> touched = add("touched", Type::list(Type::actor(), maxTouched));
  SelfMotion::Walker walker{add("carried", Kind::vec3), add("weight", Kind::float32),
                            add("bearingMass", Kind::float32)};

  bool isGrounded(Location actor) const {
    return actor.get(ground) && actor.get(position) == actor.get(ActorColumns::position);
  }
};

}  // namespace troupe::detail
