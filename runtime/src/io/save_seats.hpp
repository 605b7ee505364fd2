#pragma once

#include "state/decoder.hpp"
#include "state/encoder.hpp"
#include "world/seats.hpp"

// The `seats` of a save.
namespace troupe::detail {

Value seatsValue(Seats& seats, const Encoder& encoder);

/// Makes one seat join, and fills its fields.
void restoreSeat(const Value& value, const Game& game, Seats& seats, Decoder& decoder, Diagnostics& diagnostics);

}  // namespace troupe::detail
