#include <algorithm>
#include <array>
#include <cstdio>
#include <limits>
#include <tuple>

#include "vehicles/circuit.hpp"

namespace troupe::premade {
namespace {

/// The less, the farther ahead.
using Lag = std::tuple<int, float, int>;

Lag lagOf(const Context& ctx, Seat seat) {
  const Actor pawn = ctx.pawn(seat);
  const CheckpointVolume next = nextCheckpoint(ctx, ctx.get(seat, game::seatState::checkpoint));
  const float toGo = pawn && next ? distance(pawn.position(), next.position()) : std::numeric_limits<float>::max();
  return {-ctx.get(seat, game::seatState::standing).checkpoints, toGo, seat.index};
}

const char* ordinalEnding(int number) {
  constexpr std::array endings{"th", "st", "nd", "rd"};
  return number / 10 == 1 || number % 10 > 3 || number < 0 ? "th" : endings.at(static_cast<std::size_t>(number % 10));
}

void show(Context& ctx, Seat seat, const game::Standing& own, int laps, int racers) {
  const auto tenths = static_cast<int>(std::clamp<std::int64_t>(own.steps, 0, 100'000'000) * 10 / ctx.stepRate());
  std::array<char, 32> progress{"Finished"};
  if (!own.finished) std::snprintf(progress.data(), progress.size(), "Lap %d/%d", std::max(own.lap, 1), laps);
  std::array<char, 128> text{};
  std::snprintf(text.data(), text.size(), "%s · %d%s of %d · %d:%02d.%d", progress.data(), own.place,
                ordinalEnding(own.place), racers, tenths / 600, tenths / 10 % 60, tenths % 10);
  ctx.hud(seat).setText(text.data());
}

}  // namespace

void Race::beginPlay(Context& ctx) {
  for (const Seat seat : ctx.seats()) {
    ctx.set(seat, game::seatState::standing, {});
    ctx.set(seat, game::seatState::checkpoint, std::nullopt);
  }
}

void Race::tick(Context& ctx) {
  const CheckpointVolume line = nextCheckpoint(ctx, std::nullopt);
  if (!line || !nextCheckpoint(ctx, game::Checkpoint{.order = line.order()})) {
    for (const Seat seat : ctx.seats()) ctx.hud(seat).setText("A Race needs two CheckpointVolumes of different order");
    return;
  }
  List<Lag, maxSeats> racing;
  for (const Seat seat : ctx.seats()) {
    if (!ctx.get(seat, game::seatState::standing).finished) racing.push_back(lagOf(ctx, seat));
  }
  std::ranges::sort(racing);
  for (int place = finishers(); const Lag& lag : racing) {
    const Seat seat{std::get<2>(lag)};
    game::Standing own = ctx.get(seat, game::seatState::standing);
    own.place = ++place;
    own.steps += own.lap > 0 ? 1 : 0;
    ctx.set(seat, game::seatState::standing, own);
  }
  for (const Seat seat : ctx.seats())
    show(ctx, seat, ctx.get(seat, game::seatState::standing), laps(), finishers() + static_cast<int>(racing.size()));
}

void Race::endPlay(Context& ctx, Name /*reason*/) {
  for (const Seat seat : ctx.seats()) ctx.hud(seat).setText("");
}

}  // namespace troupe::premade
