#include <troupe/premade/door.gen.hpp>

#include "sizes.hpp"

namespace troupe::premade {
namespace {

constexpr float messageSeconds = 2;

// A timer rather than `tick`, so that a door at rest costs nothing.
void setGoing(const Context& ctx, Door door, bool opening) {
  door.setOpening(opening);
  door.stopTimer(Door::Timers::autoClose);
  if (!door.timeLeft(Door::Timers::slide)) door.repeatTimer(Door::Timers::slide, ctx.dt());
}

/// Kept for as long as nothing else has moved the door: to work it out anew in each step would add up rounding.
Vec3 closedPlaceOf(const Door& door) {
  const Vec3 back = door.rotation() * door.wayBack();
  return door.closedAt() - back == door.position() ? door.closedAt() : door.position() + back;
}

bool wouldHitCharacter(const Context& ctx, const Door& door, Vec3 to) {
  std::array<SceneHit, 32> buffer;
  const SceneShape shape = SceneShape::box(scaledSize(door.halfExtents(), door.scale()), door.rotation());
  return std::ranges::any_of(ctx.scene().sweepAll(shape, door.position(), to, buffer, {.ignore = {door}}),
                             [](const SceneHit& hit) { return hit.actor.mover() == Mover::character; });
}

void slide(const Context& ctx, Door door) {
  const std::int64_t whole = ctx.steps(door.seconds());
  const std::int64_t before = std::clamp<std::int64_t>(door.travelled(), 0, whole + 1);  // A save may say anything.
  const std::int64_t now = std::clamp<std::int64_t>(before + (door.opening() ? 1 : -1), 0, whole);
  const Vec3 closed = closedPlaceOf(door);
  const Vec3 wayBack = Vec3{} - door.openOffset() * (static_cast<float>(now) / static_cast<float>(whole));
  const Vec3 place = closed - door.rotation() * wayBack;
  if (!door.opening() && now != before && wouldHitCharacter(ctx, door, place)) return door.setOpening(true);

  door.setTravelled(now);
  if (closed != door.closedAt()) door.setClosedAt(closed);
  door.setWayBack(wayBack);
  door.setPosition(place);
  if (now != (door.opening() ? whole : 0)) return;
  door.stopTimer(Door::Timers::slide);
  if (door.opening() && door.autoClose() > 0) door.startTimer(Door::Timers::autoClose, door.autoClose());
  if (now != before) door.emit(door.opening() ? Door::Events::opened : Door::Events::closed);
}

}  // namespace

void Door::onInteract(Context& ctx, Actor pawn) {
  const std::optional<Seat> seat = ctx.seatOf(pawn);
  if (lockedBy().empty() || (seat && ctx.inventory().has(*seat, lockedBy()))) return setGoing(ctx, *this, !opening());
  if (seat) ctx.hud(*seat).showMessage(lockedMessage().view(), messageSeconds);
  emit(Events::locked, pawn);
}

void Door::onSignal(Context& ctx, Name signal) {
  if (signal == Signals::open) setGoing(ctx, *this, true);
  if (signal == Signals::close) setGoing(ctx, *this, false);
  if (signal == Signals::toggle) setGoing(ctx, *this, !opening());
}

void Door::onTimer(Context& ctx, Name timer) {
  if (timer == Timers::slide) slide(ctx, *this);
  if (timer == Timers::autoClose) setGoing(ctx, *this, false);
}

}  // namespace troupe::premade
