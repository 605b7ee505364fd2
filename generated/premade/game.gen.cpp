// Generated from game.yaml. Edit that file, not this one.
#include <troupe/premade/game.gen.hpp>

#include <troupe/premade/player.gen.hpp>

#include "game.cpp"

const troupe::detail::RulesDefinition& troupe::premade::game::definition() {
  namespace rt = troupe::detail;
  static const rt::RulesDefinition rules{
      .name = "premade",
      .version = 1,
      .stepRate = 60,
      .gravity = {0.0F, -9.81F, 0.0F},
      .seats = 8,
      .player = rt::PlayerDefinition{.pawn = &troupe::premade::Player::classInfo()},
      .hooks = {
          .placePawn = placePawn,
      },
  };
  return rules;
}
