#include "grunt.gen.hpp"
#include "journal.hpp"

void Grunt::onBeginOverlap(Context& /*ctx*/, Actor /*other*/) { noteCall("onBeginOverlap"); }

void Grunt::onDamage(Context& /*ctx*/, const DamageInfo& /*damage*/) { noteCall("onDamage"); }

void Grunt::onDeath(Context& /*ctx*/, const DamageInfo& /*damage*/) { noteCall("onDeath"); }

void Grunt::onTimer(Context& /*ctx*/, Name /*timer*/) { noteCall("onTimer"); }
