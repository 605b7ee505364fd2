#include "shot.gen.hpp"

void Shot::clientTick(Client self, ClientContext& /*ctx*/) {
  self.setShownSteps(self.shownSteps() + 1);
  self.setLookColor("root", {1, 0, 0});
}
