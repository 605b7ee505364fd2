#include <troupe/parts/timers.hpp>

#include "parts/declarations.hpp"

namespace troupe {
namespace {

using namespace detail;

/// In steps.
struct Countdown {
  std::int64_t remaining = 0;  ///< 0 while it is stopped.
  std::int64_t period = 0;     ///< 0 if it fires once.
  bool fired = false;
};

constexpr auto membersOf(const Countdown* /*type*/) {
  return std::tuple{&Countdown::remaining, &Countdown::period, &Countdown::fired};
}

}  // namespace

Type Timers::describe(const Settings& settings) {
  const Type steps(Kind::int64);
  const Type countdown = Type::structure({{"remaining", steps}, {"period", steps}, {"fired", Type(Kind::boolean)}});
  std::vector<Field> slots;
  for (const Named& slot : namesIn("slots", settings.slots)) slots.push_back(memberNamed(slot, countdown));
  return Type::structure(std::move(slots));
}

auto Timers::clocks() const { return PackedArray<Countdown>(Slice(site())); }

std::size_t Timers::indexOf(TimerName slot) const { return indexOfDeclared(site(), "slot", settings().slots, slot); }

std::string Timers::accept() const {
  for (const Declared& slot : settings().slots) {
    const Countdown clock = clocks()[indexOf(slot.name())];
    if (clock.remaining < 0 || clock.period < 0) return fmt::format("{} has a negative time", slot.name());
  }
  return {};
}

void Timers::start(TimerName slot, float seconds, bool repeat) {
  const std::int64_t steps = stepsOf(site(), seconds);
  clocks().set(indexOf(slot), {steps, repeat ? steps : 0, fired(slot)});
}

void Timers::stop(TimerName slot) { clocks().set(indexOf(slot), {.fired = fired(slot)}); }

float Timers::remaining(TimerName slot) const { return secondsOf(site(), clocks()[indexOf(slot)].remaining); }

bool Timers::fired(TimerName slot) const { return clocks()[indexOf(slot)].fired; }

void Timers::reset() { resetPart(site()); }

void Timers::step() {
  const auto all = clocks();
  for (std::size_t slot = 0; slot < all.size(); ++slot) {
    Countdown clock = all[slot];
    clock.fired = clock.remaining == 1;
    if (clock.remaining > 0) --clock.remaining;
    if (clock.fired) clock.remaining = clock.period;
    all.set(slot, clock);
  }
  for (std::size_t slot = 0; slot < all.size(); ++slot) {
    if (all[slot].fired) settings().onFire(site(), settings().slots[slot].name());
  }
}

}  // namespace troupe
