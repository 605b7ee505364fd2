#include <troupe/premade/switchable.gen.hpp>

void troupe::premade::Switchable::onSignal(Context& /*ctx*/, Name signal) {
  if (signal == Signals::enable) setEnabled(true);
  if (signal == Signals::disable) setEnabled(false);
}
