// Generated from game.yaml. Edit that file, not this one.
#pragma once

#include <troupe/world/game.hpp>

namespace troupe::premade::game {

using troupe::Actor, troupe::ActorId, troupe::ClientContext, troupe::Color, troupe::Context, troupe::DamageInfo,
    troupe::Message, troupe::Name, troupe::Quat, troupe::Seat, troupe::Transform, troupe::Vec2, troupe::Vec3;

namespace input {
using namespace troupe::input;
}  // namespace input

troupe::Transform placePawn(troupe::Context& ctx, troupe::Seat seat);

/// For the runtime.
const troupe::detail::RulesDefinition& definition();

}  // namespace troupe::premade::game
