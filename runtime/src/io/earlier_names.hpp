#pragma once

#include <troupe/world/game.hpp>

#include "state/state.hpp"

namespace troupe::detail {

/// A value of a field, or a part of one, with today's names for the members, enum values, items and classes in it.
Value withTodaysNames(Value value, const Type& type, const Game& game);

/// The digests that a column would have had before the classes and items that it holds were renamed: one for each
/// generation of their names. None, if it can hold neither.
std::vector<std::uint64_t> earlierDigestsOf(const State::Entry& column, const Game& game, const Value& earlierClasses);

}  // namespace troupe::detail
