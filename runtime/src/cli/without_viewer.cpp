// Built in place of view.cpp, play.cpp and the viewer layer. TROUPE_VIEWER_LACKS says why.
#include "cli/commands.hpp"

namespace troupe::detail {

void viewCommand(const Game& /*game*/, const ViewOptions& /*options*/, Report& /*report*/) {
  throw Error("view is not available: Troupe was built " TROUPE_VIEWER_LACKS);
}

void playCommand(const Game& /*game*/, const PlayOptions& /*options*/, Report& /*report*/) {
  throw Error("play is not available: Troupe was built " TROUPE_VIEWER_LACKS);
}

}  // namespace troupe::detail
