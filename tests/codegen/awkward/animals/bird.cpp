#include "bird.gen.hpp"

void Bird::construct(Context& /*ctx*/) { setProps({.diet = Diet::seeds, .layer = Layer::default_}); }
void Bird::beginPlay(Context& /*ctx*/) { startTimer(Timers::nap, 1); }
void Bird::tick(Context& /*ctx*/) { setSeen({{.what = "cat", .count = 1}}); }

void Bird::tickLocal(Local self, const LocalContext& ctx) {
  self.velocity.y += self.lift * ctx.dt();
  Super::tickLocal(self, ctx);
}

void Bird::endPlay(Context& /*ctx*/, Name /*reason*/) {}
void Bird::onBeginOverlap(Context& /*ctx*/, Actor /*other*/) {}
void Bird::onEndOverlap(Context& /*ctx*/, Actor /*other*/) {}
void Bird::onHit(Context& /*ctx*/, const HitInfo& /*hit*/) {}
float Bird::modifyDamage(Context& /*ctx*/, const DamageInfo& /*damage*/) { return 0; }
void Bird::onDamage(Context& /*ctx*/, const DamageInfo& /*damage*/) {}
void Bird::onDeath(Context& /*ctx*/, const DamageInfo& /*damage*/) {}
void Bird::onTimer(Context& ctx, Name timer) { Super::onTimer(ctx, timer); }

void Bird::onSignal(Context& /*ctx*/, Name signal) {
  if (signal == Signals::switch_) setLift(-lift());
}
