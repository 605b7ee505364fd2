#include "grunt.gen.hpp"
#include "journal.hpp"
#include "spawner.gen.hpp"

void Spawner::tick(Context& /*ctx*/) {
  if (!awake()) return;
  attack().step();
  alarm().step();
}

troupe::ActorId Spawner::attackOnSpawn(Context& ctx, int /*wave*/, int index) {
  noteCall("attack.onSpawn", name().text(), index);
  return ctx.spawn<Grunt>({.owner = id()});
}

void Spawner::alarmOnFire(Context& /*ctx*/, troupe::TimerName slot) {
  noteCall("alarm.onFire", name().text(), slot.text());
}

void Spawner::blowsOnDamage(Context& /*ctx*/, ActorId /*actor*/, const DamageInfo& /*damage*/) {
  noteCall("blows.onDamage", name().text());
}

void Spawner::blowsOnDeath(Context& /*ctx*/, ActorId /*actor*/, const DamageInfo& /*damage*/) {
  noteCall("blows.onDeath", name().text());
}
