#include <troupe/premade/ambient_sound.gen.hpp>

namespace troupe::premade {

void AmbientSound::construct(Context& /*ctx*/) { setPlaying(autoPlay()); }

void AmbientSound::onSignal(Context& ctx, Name signal) {
  if (signal == Signals::play && playing() && !loop()) ctx.cue(asset(), position());
  if (signal == Signals::play) setPlaying(true);
  if (signal == Signals::stop) setPlaying(false);
}

}  // namespace troupe::premade
