#include "io/standing.hpp"

#include "core/hash.hpp"
#include "io/save/save_seats.hpp"

namespace troupe::detail {

Value standingOf(const World& world) {
  const StateView& view = Internals::of(world);
  const Encoder encoder = view.actors.encoder();
  Value::List seats;
  for (const Seat seat : view.seats.joined()) {
    const Value state = encoder.encodeSection(view.seats.fields[Module::game], Section::state, view.seats.rowOf(seat));
    seats.push_back(Value::map({{"seat", seat.index}, {"state", state}, {"inventory", inventoryValue(view, seat)}}));
  }
  return Value::map({{"step", world.now().value},
                     {"hash", hashText(world.hash())},
                     {"globals", encoder.encodeSection(view.globals[Module::game], Section::state, 0)},
                     {"seats", seats}});
}

}  // namespace troupe::detail
