#pragma once

#include "state/decoder.hpp"
#include "state/encoder.hpp"
#include "world/state_view.hpp"

namespace troupe::detail {

/// How many a seat has of each item.
Value inventoryValue(const StateView& world, Seat seat);

/// The `seats` of a save, and one of them back again, after the parts.
Value seatsValue(const StateView& world, const Encoder& encoder);
void restoreSeat(const Value& value, const StateView& world, Decoder& decoder, Diagnostics& diagnostics);

/// The `joined` of a save, by which a seat that was taken out of its `seats` is noticed.
Value joinedValue(const StateView& world);
/// Such a seat has left: its items go, and so does the pawn that was spawned for it. No hook runs.
void dismissMissingSeats(const Entry& joined, const StateView& world, Diagnostics& diagnostics);

}  // namespace troupe::detail
