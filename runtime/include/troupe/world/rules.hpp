#pragma once

#include <troupe/world/class_info.hpp>
#include <troupe/world/phase.hpp>
#include <troupe/world/seat.hpp>

// What the generator writes down for a game file.
namespace troupe::detail {

struct SystemDefinition {
  std::string name;
  Phase phase = Phase::tick;
  bool before = false;  ///< Otherwise it runs after that phase.
  void (*authority)(Context&) = nullptr;
  void (*client)(ClientContext&) = nullptr;
};

struct PlayerDefinition {
  const ClassInfo* pawn = nullptr;                           ///< Null if seats have no pawn.
  std::vector<std::pair<std::string, std::string>> options;  ///< The other keys, which are for `placePawn`.
};

struct RulesDefinition {
  std::string name;
  std::int64_t version = 1;
  std::string level;
  int stepRate = 60;
  Vec3 gravity{0, -9.81F, 0};
  int seats = 8;
  bool sendsFrames = false;  ///< Online, in place of the commands that would let a client simulate.
  PlayerDefinition player;
  std::vector<std::string> layers;  ///< Its own, as with the inputs.
  std::vector<Field> input;
  Value controls;               ///< For the page: a list of `Control`, as in viewer/src/data/setting.ts.
  std::vector<Field> messages;  ///< Each is a struct.
  std::vector<Field> cues;      ///< Likewise.
  std::vector<Field> globals;
  std::vector<Field> seatState;
  std::vector<Field> parts;  ///< One that is on both sides is listed twice, the client's as cosmetic.
  std::vector<SystemDefinition> systems;
  RulesHooks hooks;
};

/// The type of a Button.
Type buttonType();

}  // namespace troupe::detail
