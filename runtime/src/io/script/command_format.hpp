#pragma once

#include <troupe/io/script.hpp>

#include "core/value_reader.hpp"
#include "io/collider/collider_format.hpp"
#include "io/document.hpp"

namespace troupe::detail {

/// Makes a level of a `loadLevel`'s key `level`: a path in a script, and the level itself in a replay.
using LevelResolver = std::function<std::shared_ptr<const Level>(const Entry& level)>;

/// Reads the form of one command, without knowing any class.
std::optional<TimedCommand> commandFromValue(const Value& value, const LevelResolver& resolve,
                                             Diagnostics& diagnostics);

/// As a replay holds it.
Value toValue(Step step, const Command& command, const WriteCollider& write);

/// Reads and checks a script, or throws an InputError.
Script scriptFromDocument(const Document& document, const Game& game);

}  // namespace troupe::detail
