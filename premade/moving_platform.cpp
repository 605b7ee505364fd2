#include <troupe/premade/moving_platform.gen.hpp>

void troupe::premade::MovingPlatform::onSignal(Context& /*ctx*/, Name signal) {
  if (signal == Signals::start) setEnabled(true);
  if (signal == Signals::stop) setEnabled(false);
}
