#include "journal.hpp"
#include "nest.gen.hpp"

void Nest::alarmOnFire(Context& ctx, troupe::TimerName slot) {
  if (slot == Alarm::hatch) return noteCall("hatched");
  Super::alarmOnFire(ctx, slot);
}
