#pragma once

#include <troupe/world/game.hpp>

namespace troupe::detail {

/// A value of a field, or a part of one, with today's names for the members, enum values, items and classes in it.
Value withTodaysNames(Value value, const Type& type, const Game& game);

}  // namespace troupe::detail
