#include <troupe/premade/jump_pad.gen.hpp>

void troupe::premade::JumpPad::onBeginOverlap(Context& /*ctx*/, Actor other) {
  if (other.mover() == Mover::character || other.mover() == Mover::body) other.setVelocity(launch());
}
