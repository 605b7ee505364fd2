#pragma once

#include <troupe/world/command.hpp>

#include "actors/actors.hpp"
#include "intake/packed/input_format.hpp"

// From the commands `input`, `press` and `message` to packed items, and back.
namespace troupe::detail {

/// The packed fields of a message, and the widest value that an input can have.
using MessageBytes = std::array<std::byte, maxMessageBytes>;
using InputBytes = std::array<std::byte, sizeof(Quat)>;

/// Each appends the command's items, or throws an InputError and appends nothing.
void appendItems(std::string& bytes, const command::Input& command, const InputFormat& format, Lexicon& lexicon);
void appendItems(std::string& bytes, const command::Press& command, const InputFormat& format);

/// The fields of a message, from a command's `data` or from an item. Both throw an InputError if they do not fit it.
MessageBytes messageFrom(const Value& data, const Field& message, const Game& game, Actors& actors, Lexicon& lexicon);
MessageBytes messageFrom(const InputItem& item, const Field& message, const Game& game, Actors& actors);

/// The command that does the same as an item that a world has accepted.
Command commandFor(Seat seat, const InputItem& item, const InputFormat& format, const Game& game);

}  // namespace troupe::detail
