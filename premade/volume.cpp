#include <troupe/premade/volume.gen.hpp>

void troupe::premade::Volume::onSignal(Context& /*ctx*/, Name signal) {
  if (signal == Signals::enable) setEnabled(true);
  if (signal == Signals::disable) setEnabled(false);
}
