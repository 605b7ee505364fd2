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

/// The `joined` of a save, by which a seat that was taken out of its `seats` is noticed.
Value joinedValue(Simulation& world);
/// Such a seat has left: its items go, and so does the pawn that was spawned for it. No hook runs.
void dismissMissingSeats(const Entry& joined, Simulation& world, Diagnostics& diagnostics);

}  // namespace troupe::detail
