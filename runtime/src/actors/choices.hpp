#pragma once

#include <troupe/state/type.hpp>

namespace troupe::detail {

class Actors;

/// Checks the enum values and the classes in what a hook stores, since a save can hold only those that the game has.
/// A class that is given by an earlier name gets today's. Returns what is wrong, to follow "was given", or nothing.
std::string settleChoices(const Type& type, std::byte* packed, const Actors& actors);

}  // namespace troupe::detail
