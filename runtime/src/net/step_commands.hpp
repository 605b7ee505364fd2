#pragma once

#include <string>
#include <troupe/io/script.hpp>

#include "intake/step_input.hpp"

// All that one step is given, as bytes. Each entry starts with a count that holds a seat and what follows: a packed
// input, a join, a leave, or any other command as JSON. A step's record is the low 32 bits of its hash, and then these.
namespace troupe::detail {

using ShortHash = std::uint32_t;

/// An empty input adds nothing.
void appendSeatInput(std::string& bytes, Seat seat, std::string_view packedInput);

/// Appends the commands that a step accepted. Returns false if it loaded a level, which only a snapshot can carry.
bool appendCommands(std::string& bytes, const StepInput& input);

/// Both throw an InputError if the bytes are malformed.
void submitCommands(World& world, std::string_view bytes);
void addCommands(Script& script, Step step, std::string_view bytes, const World& world);

}  // namespace troupe::detail
