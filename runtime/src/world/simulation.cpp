#include "world/simulation.hpp"

#include "core/float_mode.hpp"
#include "world/failures.hpp"

namespace troupe::detail {

void Simulation::runPhases() {
  run(Phase::commands, [&] { commands.apply(); });
  run(Phase::beginPlay, [&] { lifecycle.beginPlay(); });
  run(Phase::timers, [&] { clocks.fireTimers(); });
  run(Phase::tickLocal, [&] { ticks.tickLocal(); });
  run(Phase::tick, [&] { ticks.tick(); });
  run(Phase::movement, [&] { mechanics.move(); });
  run(Phase::bodies, [&] { mechanics.bodies.step(); });
  run(Phase::attachments, [&] { attachments.update(); });
  run(Phase::hits, [&] { mechanics.reportHits(); });
  run(Phase::overlaps, [&] { overlaps.update(); });
  run(Phase::lifeSpans, [&] { clocks.endLifeSpans(); });
  run(Phase::destruction, [&] { destruction.run(); });
  run(Phase::hash, [&] { state.hash(); });
  run(Phase::idle, [] {});
}

Simulation::Simulation(Game rules, std::uint64_t seed) : game(std::move(rules)) { reset(seed); }

void Simulation::step() {
  guarded([this] {
    events.clear();
    timeline.advance();
    runPhases();
  });
}

void Simulation::guarded(const std::function<void()>& work) {
  requireWhole();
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
  for (Table* table : state.tables()) table->resize(0);
  timeline.start(seed);
  actors.start();
  restored();
}

void Simulation::copyTo(StateCopy& copy) {
  requireWhole();
  state.copyTo(copy.state);
  copy.allowances.clear();
  for (const ActorTable& table : actors.tables()) copy.allowances.push_back(table.allowance);
}

void Simulation::copyFrom(const StateCopy& copy) {
  requireIdle();
  state.copyFrom(copy.state);
  auto allowance = copy.allowances.begin();
  for (ActorTable& table : actors.tables()) {
    table.allowance = *allowance++;
    table.reserve(table.allowance.room + table.allowance.placed);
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
}

std::string_view Simulation::findDamage() {
  if (!timeline.sound()) return "runtime.run";
  if (!actors.sound()) return "runtime.ids";
  if (!lifecycle.recountEndings()) return "runtime.endings";
  if (!signals.sound()) return "runtime.connections";
  if (!attachments.sound()) return "runtime.attachments";
  if (!overlaps.sound()) return "runtime.overlaps";
  return mechanics.findDamage();
}

}  // namespace troupe::detail
