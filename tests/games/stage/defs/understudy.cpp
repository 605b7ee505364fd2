#include "cues.hpp"
#include "understudy.gen.hpp"

void Understudy::beginPlay(Context& ctx) {
  cues.note(*this, "beginPlay", "own");
  Super::beginPlay(ctx);
}
