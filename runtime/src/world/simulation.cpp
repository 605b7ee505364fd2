#include "world/simulation.hpp"

#include "platform/float_mode.hpp"

namespace troupe::detail {

void Simulation::run(Phase phase) {
  timeline.phase = phase;
  if (onPhase) withAccess(Access::read, [&] { onPhase(phase); });
  systems.run(Systems::When::before, phase);
  features.step(phase);
  systems.run(Systems::When::after, phase);
}

void Simulation::runClientSide() {
  if (role != Role::authority && !inboxes.muted) run(Phase::client);
  run(Phase::idle);
}

Simulation::Simulation(Game rules, Role ownRole) : game(std::move(rules)), role(ownRole) {
  features.prepare();
  clear(0);
  state.pinNames();
}

void Simulation::step(bool rerun) {
  guarded([this, rerun] {
    inboxes.muted = rerun || inboxes.rollingBack;
    events.clear();
    forgetStaleNames();
    seats.clearEdges();
    timeline.advance();
    localTicks.defersDigests = onPhase != nullptr;
    for (int phase = 0; phase <= static_cast<int>(Phase::hash); ++phase) run(static_cast<Phase>(phase));
    state.hash(game.workers);
    if (!inboxes.muted) cues.settle();
    withAccess(Access::read, [&] { runClientSide(); });
    inboxes.muted = false;
  });
}

void Simulation::apply(FrameUpdate update) {
  if (role != Role::client) throw Error("only a client world takes frames");
  update.full ? requireIdle() : requireWhole();
  replica.check(update);
  if (update.full) clear(0);
  forgetStaleNames();
  failIfThrown([&] {
    replica.apply(std::move(update));
    runClientSide();
  });
}

void Simulation::submit(Command command) {
  requireAuthority();
  commands.submit(std::move(command));
}

void Simulation::submit(Seat seat, std::string_view packedInput) {
  requireAuthority();
  commands.submit(seat, packedInput);
}

void Simulation::guarded(const std::function<void()>& work) {
  requireAuthority();
  requireWhole();
  withAccess(Access::write, [&] { failIfThrown(work); });
}

void Simulation::withAccess(Access granted, const std::function<void()>& work) {
  const Access before = link.access;
  grant(granted);
  try {
    work();
  } catch (...) {
    grant(before);
    throw;
  }
  grant(before);
}

void Simulation::forgetStaleNames() {
  if (!state.hasStaleNames()) return;
  const Lexicon earlier = state.forgetUnusedNames();
  features.keepNames([&](Name name) { state.lexicon().learn(name.id(), earlier); });
}

void Simulation::requireAuthority() const {
  if (role == Role::client) throw Error("a client world takes nothing but encoded frames");
}

void Simulation::failIfThrown(const std::function<void()>& work) {
  const Nesting nesting(busy_);
  const StandardFloatMode floatMode;
  const BusyWorld busy(*this);
  try {
    try {
      work();
    } catch (const InputError& refusal) {
      if (timeline.phase == Phase::idle) throw;
      throw StepError(timeline.now(), refusal.what());
    } catch (...) {
      throw StepError(timeline.now(), currentCause());
    }
  } catch (const StepError& error) {
    failure_ = error;
    timeline.phase = Phase::idle;
    throw;
  }
}

void Simulation::requireIdle() const {
  if (busy_ > 0) throw Error("a World cannot be stepped, loaded, copied or restored from inside one of its hooks");
}

void Simulation::requireWhole() const {
  requireIdle();
  if (!failure_) return;
  throw StepError(failure_->step(),
                  fmt::format("the world must be restored or reset, as it failed in {}", failure_->what()));
}

void Simulation::reset(std::uint64_t seed) {
  requireIdle();
  clear(seed);
  if (role != Role::client) guarded([&] { hooks.callGame("init", &RulesHooks::init); });
}

void Simulation::clear(std::uint64_t seed) {
  for (Table* table : state.tables()) table->resize(0);
  features.start();
  timeline.setSeed(seed);
  restored();
}

void Simulation::copyTo(StateCopy& copy) {
  requireWhole();
  state.copyTo(copy.state);
  copy.colliders = colliders.held();
  copy.allowances.clear();
  for (const ActorTable& table : actors.tables()) copy.allowances.push_back(table.allowance);
}

void Simulation::copyFrom(const StateCopy& copy) {
  requireAuthority();
  requireIdle();
  state.copyFrom(copy.state);
  colliders.hold(copy.colliders);
  auto allowance = copy.allowances.begin();
  for (ActorTable& table : actors.tables()) {
    table.allowance = *allowance++;
    table.reserveFor(0, table.allowance.room);
  }
  restored();
}

void Simulation::rollBack(const StateCopy& copy, const std::function<void()>& rerun) {
  requireAuthority();
  requireIdle();
  if (inboxes.rollingBack) throw Error("a World cannot roll back within a rollback; use restore there");
  state.requireFitting(copy.state);

  const ActorId firstUnborn = actors.nextId();
  presentation.setAside();
  inboxes.rollingBack = true;
  try {
    copyFrom(copy);
    const ActorId firstUndone = std::min(firstUnborn, actors.nextId());
    rerun();
    requireWhole();
    const StandardFloatMode floatMode;
    presentation.putBack(firstUndone);
  } catch (...) {
    inboxes.rollingBack = false;
    inboxes.restored();
    cues.restored();
    throw;
  }
  inboxes.rollingBack = false;
  cues.settle();
}

void Simulation::restored() {
  failure_.reset();
  features.restored();
}

}  // namespace troupe::detail
