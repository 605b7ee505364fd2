#include <troupe/premade/kill_volume.gen.hpp>

#include "falling.hpp"

void troupe::premade::KillVolume::onBeginOverlap(Context& ctx, Actor other) { fallOutOfTheWorld(ctx, other); }
