#include "gauge.gen.hpp"

void Gauge::onHit(Context& /*ctx*/, const HitInfo& hit) { setImpulse(hit.impulse); }
