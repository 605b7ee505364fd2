#pragma once

#include "state/decoder.hpp"
#include "state/encoder.hpp"
#include "world/simulation.hpp"

namespace troupe::detail {

/// How many a seat has of each item.
Value inventoryValue(Simulation& world, Seat seat);

/// The `seats` of a save, and one of them back again, after the parts.
Value seatsValue(Simulation& world, const Encoder& encoder);
void restoreSeat(const Value& value, Simulation& world, Decoder& decoder, Diagnostics& diagnostics);

}  // namespace troupe::detail
