// Where classes alternate, the processor mispredicts every call, which takes longer than many a tick. So the calls go
// in pairs, through a copy of the same two lines for each pair of classes. Only the choice of that copy is
// mispredicted, since each call within it always has the same target.
#include "actors/hooks/tick_calls.hpp"

namespace troupe::detail {
namespace {

/// Classes beyond so many share the copies of others.
constexpr std::size_t classesApart = 8;

struct Ticking {
  TROUPE_INLINE void run(TickCall call) {
    const TickTarget target = targets[call.target];
    running.actor = {target.table, call.row};
    target.tick(*target.table, call.row, *context);
  }

  const TickTarget* targets;
  Context* context;
  RunningHook running;
};

/// The result keeps the compiler and the linker from folding the copies into one.
template <std::size_t Copy>
std::size_t tickPair(const TickCall* calls, Ticking& ticking) {
  ticking.run(calls[0]);
  ticking.run(calls[1]);
  return Copy;
}

constexpr auto pairTickers = []<std::size_t... Copy>(std::index_sequence<Copy...>) {
  return std::array{&tickPair<Copy>...};
}(std::make_index_sequence<classesApart * classesApart>{});

auto tickerOf(const TickCall* pair) {
  return pairTickers[pair[0].target % classesApart * classesApart + pair[1].target % classesApart];
}

}  // namespace

void runTicks(std::span<const TickCall> calls, std::span<const TickTarget> targets, HookCalls& hooks) {
  Ticking ticking{targets.data(), &hooks.context(), {hooks.running, {}, "tick"}};
  const TickCall* next = calls.data();
  const TickCall* const end = next + calls.size();
  try {
    // With the next copy looked up ahead, a wrong guess is found out at once.
    for (auto ticker = calls.size() >= 4 ? tickerOf(next) : nullptr; end - next >= 4; next += 2)
      std::exchange(ticker, tickerOf(next + 2))(next, ticking);
    for (; next != end; ++next) ticking.run(*next);
  } catch (...) {
    ticking.running.actor.table->failInHook(ticking.running.actor.row, "tick");
  }
}

}  // namespace troupe::detail
