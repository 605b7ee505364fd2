#pragma once

#include <troupe/state/table.hpp>

#include "core/bytes.hpp"
#include "state/decoder.hpp"

// A value for another process: its packed bytes without what is unused, and with the text of each name.
namespace troupe::detail {

void appendCompact(std::string& bytes, const Type& type, const std::byte* packed, const Lexicon& lexicon);

/// Writes into zeroed bytes, or throws an InputError. It takes just what a Decoder that applies limits would take, and
/// leaves it to `references` to report an actor or a class that will not do. A fault is said to be in `field`.
void readCompact(ByteReader& in, const Field& field, std::byte* packed, Lexicon& lexicon, References& references);

}  // namespace troupe::detail
