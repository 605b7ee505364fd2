#pragma once

#include <string>
#include <troupe/net/desync.hpp>

#include "intake/step_input.hpp"

// All that one step is given, as bytes. Each entry starts with a count that holds a seat and what follows: a packed
// input, a join, a leave, a level, or any other command as JSON. A level is the name by which a hook asked for it, if
// one did, and then compressed JSON. A step's record is the low 32 bits of its hash, and then these entries.
namespace troupe::detail {

using ShortHash = std::uint32_t;

/// An empty input adds nothing.
void appendSeatInput(std::string& bytes, Seat seat, std::string_view packedInput);

/// Appends the commands that a step accepted, and the levels that its hooks asked for.
void appendCommands(std::string& bytes, const StepInput& input);

LevelProvider providerOf(net::NamedLevels levels);

/// Both throw an InputError if the bytes are malformed. This one replaces the world's LevelProvider.
void submitCommands(World& world, std::string_view bytes);

/// As those of the step after its last.
void addCommands(net::Desync& desync, std::string_view bytes, const World& world);

}  // namespace troupe::detail
