#pragma once

#include <troupe/state/table.hpp>

// Checks of packed bytes that came from outside.
namespace troupe::detail {

/// Whether the bytes are a value of the type, with zeros in all that it does not use.
bool isSound(const Type& type, const std::byte* packed, const Lexicon& lexicon);

/// The same for a value that is there, and is neither a list nor a struct.
bool isSoundLeaf(const Type& type, const std::byte* packed, const Lexicon& lexicon);

/// Whether such a value keeps to the type's `min` and `max`.
bool isWithinLimits(const Type& type, const std::byte* packed);

}  // namespace troupe::detail
