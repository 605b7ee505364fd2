#include "lookout.gen.hpp"

void Lookout::beginPlay(Context& /*ctx*/) { repeatTimer(Timers::report, 1); }
void Lookout::tick(Context& ctx) { ctx.debugLine(centre(), goal().value_or(centre())); }
void Lookout::onTimer(Context& ctx, Name /*timer*/) { ctx.log("all is quiet"); }
