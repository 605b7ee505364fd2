#include "world/simulation.hpp"

#include "core/float_mode.hpp"
#include "world/failures.hpp"
#include "world/modifiers.hpp"

namespace troupe::detail {

void Simulation::runPhases() {
  run(Phase::commands, [&] { commands.apply(); });
  run(Phase::beginPlay, [&] { lifecycle.beginPlay(); });
  run(Phase::timers, [&] { clocks.fireTimers(), parts.step(Phase::timers); });
  run(Phase::tickLocal, [&] { overlaps.notePawns(), ticks.tickLocal(hooks.profiler); });
  run(Phase::tick, [&] { hooks.profiler == nullptr ? ticks.tick() : ticks.tickTimed(*hooks.profiler); });
  run(Phase::movement, [&] { overlaps.notePawns(), mechanics.move(); });
  run(Phase::bodies, [&] { mechanics.bodies.step(), clearModifiers(actors); });
  run(Phase::attachments, [&] { overlaps.followPawns(), attachments.update(); });
  run(Phase::hits, [&] { mechanics.reportHits(); });
  run(Phase::overlaps, [&] { overlaps.update(), parts.step(Phase::overlaps); });
  run(Phase::lifeSpans, [&] { clocks.endLifeSpans(); });
  run(Phase::destruction, [&] { destruction.run(); });
  run(Phase::hash, [&] { state.hash(); });
}

void Simulation::runClientSide() {
  if (role != Role::authority && !feeds.muted)
    run(Phase::client, [&] { parts.step(Phase::client), systems.runClientSide(); });
  run(Phase::idle, [] {});
}

Simulation::Simulation(Game rules, Role ownRole) : game(std::move(rules)), role(ownRole) {
  clear(0);
  state.pinNames();
}

void Simulation::step(bool rerun) {
  guarded([this, rerun] {
    feeds.muted = rerun;
    events.clear();
    forgetStaleNames();
    seats.clearEdges();
    timeline.advance();
    runPhases();
    withAccess(Access::read, [&] { runClientSide(); });
    feeds.muted = false;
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

void Simulation::guarded(const std::function<void()>& work) {
  requireAuthority();
  requireWhole();
  withAccess(Access::write, [&] { failIfThrown(work); });
}

void Simulation::withAccess(Access granted, const std::function<void()>& work) {
  const Access before = access;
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
  const KeepName keep = [&](Name name) { state.lexicon().learn(name.id(), earlier); };
  feeds.keepNames(keep);
  looks.keepNames(keep);
  if (replica.seat()) keepNamesOf(*replica.seat(), keep);
}

void Simulation::requireAuthority() const {
  if (role == Role::client) throw Error("a client world takes nothing but encoded frames");
}

void Simulation::failIfThrown(const std::function<void()>& work) {
  const Nesting nesting(busy_);
  const StandardFloatMode floatMode;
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
  timeline.start(seed);
  actors.start();
  globals.start();
  parts.start();
  restored();
}

void Simulation::copyTo(StateCopy& copy) {
  requireWhole();
  state.copyTo(copy.state);
  copy.allowances.clear();
  for (const ActorTable& table : actors.tables()) copy.allowances.push_back(table.allowance);
}

void Simulation::copyFrom(const StateCopy& copy) {
  requireAuthority();
  requireIdle();
  state.copyFrom(copy.state);
  auto allowance = copy.allowances.begin();
  for (ActorTable& table : actors.tables()) {
    table.allowance = *allowance++;
    table.reserveFor(0, table.allowance.room);
  }
  restored();
}

void Simulation::restored() {
  failure_.reset();
  events.clear();
  commands.dropQueued();
  actors.restored();
  attachments.restored();
  overlaps.restored();
  mechanics.restored();
  looks.restored();
  parts.restored();
  feeds.restored();
  replica.restored();
}

std::string_view Simulation::findUnsoundTable() {
  if (!timeline.sound()) return "runtime.run";
  if (!actors.sound()) return "runtime.ids";
  if (!lifecycle.recount()) return "runtime.endings";
  if (!signals.sound()) return "runtime.connections";
  if (!attachments.sound()) return "runtime.attachments";
  if (!overlaps.sound()) return "runtime.overlaps";
  return mechanics.findUnsoundTable();
}

}  // namespace troupe::detail
