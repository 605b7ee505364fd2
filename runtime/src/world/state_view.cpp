#include "world/state_view.hpp"

#include "platform/float_mode.hpp"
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

Snapshot Internals::filledSnapshot(const Game& game,
                                   const std::function<void(const StateView&, const FindFault&)>& fill) {
  const auto scratch = std::make_unique<Simulation>(game, Role::authority);
  scratch->withAccess(Access::write, [&] { fill(scratch->view, [&] { return scratch->features.findFault(); }); });
  Snapshot snapshot;
  snapshot.state_ = std::make_unique<StateCopy>();
  scratch->copyTo(*snapshot.state_);
  return snapshot;
}

const StateCopy& Internals::contentOf(const Snapshot& snapshot) {
  if (snapshot.state_ == nullptr) throw Error("the snapshot is empty");
  return *snapshot.state_;
}

void Internals::findVisible(const World& world, const Frame& frame, std::span<const Seat> seats,
                            std::vector<ActorId>& visible) {
  const auto canSee = world.game().rules(Module::game).hooks.canSee;
  Simulation& simulation = Simulation::of(world);
  const StandardFloatMode floatMode;
  const RunningHook running(simulation.hooks.running, {}, "canSee");
  const BusyWorld busy(simulation);
  visible.clear();
  try {
    for (const FrameActor& shown : frame.actors) {
      const auto isSeenBy = [&](Seat seat) { return canSee(world, seat, world.find(shown.id)); };
      if (canSee == nullptr || (!seats.empty() && std::ranges::all_of(seats, isSeenBy))) visible.push_back(shown.id);
    }
  } catch (...) {
    throw StepError(world.now(), fmt::format("in canSee of the game: {}", currentCause()));
  }
  if (visible.size() == frame.actors.size()) return;

  // What is attached to a hidden actor would give it away.
  const std::vector<ActorId> byThemselves = visible;
  std::erase_if(visible, [&](ActorId actor) {
    while (actor && std::ranges::binary_search(byThemselves, actor)) actor = simulation.attachments.parentOf(actor);
    return static_cast<bool>(actor);
  });
}

}  // namespace troupe::detail
