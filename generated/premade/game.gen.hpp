// Generated from game.yaml. Edit that file, not this one.
#pragma once

#include <troupe/world/bot.hpp>
#include <troupe/world/game.hpp>

namespace troupe::premade::game {

using troupe::Actor, troupe::ActorId, troupe::ClientContext, troupe::Color, troupe::Context, troupe::DamageInfo,
    troupe::Message, troupe::Name, troupe::Quat, troupe::Seat, troupe::Transform, troupe::Vec2, troupe::Vec3;

struct Checkpoint {
  troupe::ActorId volume = {};
  std::int32_t order = 0;
  troupe::Vec3 position = {0.0F, 0.0F, 0.0F};
  float yaw = 0.0F;

  bool operator==(const Checkpoint&) const = default;
  friend constexpr auto membersOf(const Checkpoint*) {
    return std::tuple{&Checkpoint::volume, &Checkpoint::order, &Checkpoint::position, &Checkpoint::yaw};
  }
};

struct Standing {
  /// It is 0 until the seat has crossed the line.
  std::int32_t lap = 0;
  /// How many it has passed in all.
  std::int32_t checkpoints = 0;
  /// For how long it has raced.
  std::int64_t steps = 0;
  /// From 1, as it is now or as it finished.
  std::int32_t place = 0;
  bool finished = false;

  bool operator==(const Standing&) const = default;
  friend constexpr auto membersOf(const Standing*) {
    return std::tuple{&Standing::lap, &Standing::checkpoints, &Standing::steps, &Standing::place, &Standing::finished};
  }
};

namespace input {
using namespace troupe::input;
}  // namespace input

namespace globals {
/// The CameraActor that was last activated for all, which those who join get too.
inline constexpr troupe::Global<troupe::ActorId> sharedCamera{troupe::detail::Module::premade, troupe::detail::ColumnIndex{0}};
}  // namespace globals

namespace seatState {
/// Where the seat respawns.
inline constexpr troupe::SeatField<std::optional<Checkpoint>> checkpoint{troupe::detail::Module::premade, troupe::detail::ColumnIndex{0}};
/// Whether the prompt on its HUD is an interactable's.
inline constexpr troupe::SeatField<bool> prompted{troupe::detail::Module::premade, troupe::detail::ColumnIndex{1}};
/// How far the seat is in the level's Race.
inline constexpr troupe::SeatField<Standing> standing{troupe::detail::Module::premade, troupe::detail::ColumnIndex{2}};
}  // namespace seatState

troupe::Transform placePawn(troupe::Context& ctx, troupe::Seat seat);
void onJoin(troupe::Context& ctx, troupe::Seat seat);
void onDeath(troupe::Context& ctx, troupe::Actor actor, const troupe::DamageInfo& damage);
void onUnloadLevel(troupe::Context& ctx);
void playBot(troupe::BotContext& bot);
void offerInteractions(troupe::Context& ctx);
void applyPhysicsVolumes(troupe::Context& ctx);
void offerPickups(troupe::Context& ctx);
void enforceKillHeight(troupe::Context& ctx);

/// For the runtime.
const troupe::detail::RulesDefinition& definition();

}  // namespace troupe::premade::game
