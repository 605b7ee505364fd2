// Generated from game.yaml. Edit that file, not this one.
#pragma once

#include <troupe/parts/inventory.hpp>
#include <troupe/parts/quests.hpp>
#include <troupe/world/game.hpp>

namespace game {

using troupe::Actor, troupe::ActorId, troupe::ClientContext, troupe::Color, troupe::Context, troupe::DamageInfo,
    troupe::Message, troupe::Name, troupe::Quat, troupe::Seat, troupe::Transform, troupe::Vec2, troupe::Vec3;

struct Story {
  static constexpr troupe::QuestName escape{"escape"};
  struct Escape {
    static constexpr troupe::ObjectiveName findKey{"escape", "findKey"};
    static constexpr troupe::ObjectiveName leave{"escape", "leave"};
  };
};

struct Inventory {
  static constexpr troupe::ItemName key{"key"};
};

namespace input {
using namespace troupe::input;
}  // namespace input

namespace parts {
inline constexpr troupe::PartKey<troupe::Quests> story{troupe::detail::ColumnIndex{0}};
inline constexpr troupe::PartKey<troupe::Inventory> inventory{troupe::detail::ColumnIndex{1}};
}  // namespace parts

void onJoin(troupe::Context& ctx, troupe::Seat seat);
void onLeave(troupe::Context& ctx, troupe::Seat seat);
void storyOnStart(troupe::Context& ctx, troupe::QuestName quest);
void storyOnObjective(troupe::Context& ctx, troupe::ObjectiveName objective);
void storyOnComplete(troupe::Context& ctx, troupe::QuestName quest);
void inventoryOnChange(troupe::Context& ctx, troupe::Seat owner, troupe::ItemName item, int change);

/// For the runtime.
const troupe::detail::RulesDefinition& definition();

}  // namespace game
