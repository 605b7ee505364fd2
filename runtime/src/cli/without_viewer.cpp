// Built in place of view.cpp, play.cpp, join_page.cpp and the viewer layer. TROUPE_VIEWER_LACKS says why.
#include "cli/commands.hpp"
#include "cli/online/seat_players.hpp"

namespace troupe::detail {

void viewCommand(const Game& /*game*/, const ViewOptions& /*options*/, Report& /*report*/) {
  throw Error("view is not available: Troupe was built " TROUPE_VIEWER_LACKS);
}

void playCommand(const Game& /*game*/, const PlayOptions& /*options*/, Report& /*report*/) {
  throw Error("play is not available: Troupe was built " TROUPE_VIEWER_LACKS);
}

std::unique_ptr<SeatPlayer> pagePlayer(net::Client& /*client*/, const JoinOptions& /*options*/, Report& /*report*/) {
  throw Error("join needs --script or --bot: Troupe was built " TROUPE_VIEWER_LACKS);
}

}  // namespace troupe::detail
