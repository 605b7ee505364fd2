#include "world/state_view.hpp"

#include "world/simulation.hpp"

namespace troupe::detail {

const StateView& Internals::of(const World& world) { return Simulation::of(world).view; }

bool Internals::isWhole(const World& world) { return Simulation::of(world).isWhole(); }

void Internals::requireWhole(const World& world) { Simulation::of(world).requireWhole(); }

const StepInput& Internals::lastInput(const World& world) { return Simulation::of(world).commands.lastInput(); }

const LevelProvider& Internals::levelProvider(const World& world) {
  return Simulation::of(world).commands.levelProvider;
}

void Internals::setProfiler(World& world, Profiler* profiler) { Simulation::of(world).hooks.profiler = profiler; }

void Internals::apply(World& world, FrameUpdate update) { Simulation::of(world).apply(std::move(update)); }

void Internals::replaceState(World& world, const std::function<void(const StateView&, const FindFault&)>& fill) {
  const auto scratch = std::make_unique<Simulation>(world.game(), Role::authority);
  scratch->withAccess(Access::write, [&] { fill(scratch->view, [&] { return scratch->features.findFault(); }); });
  StateCopy copy;
  scratch->copyTo(copy);
  Simulation::of(world).copyFrom(copy);
}

}  // namespace troupe::detail
