#include "game.gen.hpp"
#include "grunt.gen.hpp"
#include "journal.hpp"

namespace game {

void rules(Context& ctx) {
  if (journal.rules) journal.rules(ctx);
}

void glitter(ClientContext& ctx) {
  if (journal.glitter) journal.glitter(ctx);
}

void onDeath(Context& /*ctx*/, Actor /*actor*/, const DamageInfo& /*damage*/) { noteCall("game.onDeath"); }

void zonesOnEnter(Context& /*ctx*/, int volume, ActorId /*actor*/) { noteCall("zones.onEnter", volume); }

void towerOnFire(Context& /*ctx*/, troupe::TimerName slot) { noteCall("tower.onFire", slot.text()); }

void clockOnFire(Context& /*ctx*/, troupe::TimerName slot) { noteCall("clock.onFire", slot.text()); }

void clockOnFire(ClientContext& /*ctx*/, troupe::TimerName slot) { noteCall("client clock.onFire", slot.text()); }

void sparkleOnDone(ClientContext& /*ctx*/, const troupe::TweenTarget& target) {
  noteCall("sparkle.onDone", target.lane.text());
}

void harmOnDamage(Context& /*ctx*/, ActorId /*actor*/, const DamageInfo& damage) {
  noteCall("harm.onDamage", damage.amount);
}

void harmOnHeal(Context& /*ctx*/, ActorId /*actor*/, float restored) { noteCall("harm.onHeal", restored); }

void harmOnDeath(Context& /*ctx*/, ActorId /*actor*/, const DamageInfo& /*damage*/) { noteCall("harm.onDeath"); }

void inventoryOnChange(Context& /*ctx*/, Seat owner, troupe::ItemName item, int change) {
  noteCall("inventory.onChange", owner.index, item.text(), change);
}

void spellsOnCharge(Context& /*ctx*/, troupe::AbilityOwner /*owner*/, troupe::AbilityName ability) {
  noteCall("spells.onCharge", ability.text());
}

void storyOnProgress(Context& /*ctx*/, troupe::ObjectiveName objective, int value) {
  noteCall("story.onProgress", objective.name.text(), value);
}

void storyOnObjective(Context& /*ctx*/, troupe::ObjectiveName objective) {
  noteCall("story.onObjective", objective.name.text());
}

void storyOnComplete(Context& /*ctx*/, troupe::QuestName quest) { noteCall("story.onComplete", quest.text()); }

ActorId raidOnSpawn(Context& ctx, int wave, int index) {
  noteCall("raid.onSpawn", wave, index);
  return ctx.spawn<Grunt>({.lifeSpan = 1});
}

void turnsOnTimeout(Context& /*ctx*/, Seat seat) { noteCall("turns.onTimeout", seat.index); }

void auctionOnTimeout(Context& /*ctx*/, Seat seat) { noteCall("auction.onTimeout", seat.index); }

}  // namespace game
