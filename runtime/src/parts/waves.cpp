#include <troupe/parts/waves.hpp>

#include "parts/damage_ledger.hpp"
#include "parts/declarations.hpp"

namespace troupe {
namespace {

using namespace detail;

/// A Wave in steps.
struct PlannedWave {
  std::int32_t count = 0;
  std::int32_t batch = 0;
  std::int64_t interval = 0;
  std::int64_t delay = 0;
};

constexpr auto membersOf(const PlannedWave* /*type*/) {
  return std::tuple{&PlannedWave::count, &PlannedWave::batch, &PlannedWave::interval, &PlannedWave::delay};
}

enum class WaveStage : std::uint8_t { idle, starting, spawning, fighting, finished };

/// The rest of the batch then waits for the next step, so that a huge one that cannot spawn does not stall the game.
constexpr int maxFailuresInAStep = 1000;

void requireWaves(std::span<const Wave> waves) {
  for (const Wave& wave : waves) {
    settingWithin("count", wave.count, 0, INT32_MAX);
    settingWithin("batch", wave.batch, 1, INT32_MAX);
    requireAmount(wave.interval, "\"interval\"");
    requireAmount(wave.delay, "\"delay\"");
  }
}

/// The state of a Waves part. Nothing of it is kept across a callback, which may stop or restart the part.
struct WaveState {
  explicit WaveState(const PartSite& at) : site(&at), root(at) {}

  void startWave() const {
    stage.set(WaveStage::spawning);
    spawned.set(0);
    wait.set(plan[wave()].delay);
    settingsOf<Waves>(*site).onWaveStart(*site, current.get());
  }

  void spawnDue() const {
    for (int failures = 0; stage.get() == WaveStage::spawning;) {
      const PlannedWave planned = plan[wave()];
      const std::int32_t index = spawned.get();
      if (index >= planned.count) return stage.set(WaveStage::fighting);
      if (wait.get() > 0 || failures == maxFailuresInAStep || std::cmp_greater_equal(alive.size(), maxAlive.get()))
        return;
      spawned.set(index + 1);
      if ((index + 1) % planned.batch == 0 && index + 1 < planned.count) wait.set(planned.interval);
      const ActorId actor = settingsOf<Waves>(*site).onSpawn(*site, current.get(), index);
      actor && !isAlive(actor) ? alive.insert(placeOf(actor), actor) : void(++failures);
    }
  }

  void reportClear() const {
    if (stage.get() != WaveStage::fighting || !alive.empty()) return;
    const std::int32_t cleared = current.get();
    const bool wasLast = wave() + 1 == plan.size();
    stage.set(wasLast ? WaveStage::finished : WaveStage::starting);
    if (!wasLast) current.set(cleared + 1);
    settingsOf<Waves>(*site).onWaveClear(*site, cleared);
    if (stage.get() == WaveStage::finished) settingsOf<Waves>(*site).onAllClear(*site);
  }

  std::size_t wave() const { return static_cast<std::size_t>(current.get()); }
  std::size_t placeOf(ActorId actor) const { return alive.lowerBound(actor, std::identity{}); }
  bool isAlive(ActorId actor) const { return placeOf(actor) < alive.size() && alive[placeOf(actor)] == actor; }

  const PartSite* site;
  Slice root;
  Packed<WaveStage> stage{root[0]};
  Packed<std::int32_t> current{root[1]};
  Packed<std::int32_t> spawned{root[2]};  ///< The attempts of this wave.
  Packed<std::int64_t> wait{root[3]};     ///< Steps until the next batch.
  Packed<std::int32_t> maxAlive{root[4]};
  PackedList<PlannedWave> plan{root[5]};
  PackedList<ActorId> alive{root[6]};  ///< Ascending.
  Packed<Step> clearedIn{root[7]};     ///< The world's step in which `killed` last cleared a wave.
};

}  // namespace

Type Waves::describe(const Settings& settings) {
  requireWaves(settings.waves);
  const Type number(Kind::int32);
  const Type steps(Kind::int64);
  const Type wave = Type::structure({{"count", number}, {"batch", number}, {"interval", steps}, {"delay", steps}});
  const std::size_t waves = std::max(settingWithin("maxWaves", settings.maxWaves, 0), settings.waves.size());
  return Type::structure(
      {{"stage", Type::enumeration({{"idle"}, {"starting"}, {"spawning"}, {"fighting"}, {"finished"}})},
       {"wave", number},
       {"spawned", number},
       {"wait", steps},
       {"maxAlive", number},
       {"waves", Type::list(wave, waves)},
       {"alive", Type::list(Type::actor(), settingWithin("maxAlive", settings.maxAlive, 1))},
       {"clearedIn", steps}});
}

std::string Waves::accept() const {
  const WaveState state(site());
  const auto isFaulty = [](PlannedWave wave) {
    return wave.count < 0 || wave.batch < 1 || wave.interval < 1 || wave.delay < 0;
  };
  if (std::ranges::any_of(itemsOf(state.plan), isFaulty))
    return "one of waves has a count, batch or time that is too low";
  const bool isEmptyPlan = state.stage.get() == WaveStage::starting && state.plan.empty();
  if (running() && !isEmptyPlan && state.wave() >= state.plan.size()) return "wave is not one of waves";
  if (current() < 0 || state.spawned.get() < 0 || state.wait.get() < 0) return "wave, spawned or wait is negative";
  if (state.maxAlive.get() < (running() ? 1 : 0) || state.maxAlive.get() > settings().maxAlive)
    return fmt::format("maxAlive must be from 1 to the setting's {}", settings().maxAlive);
  return state.alive.sortBy(std::identity{}) && !state.isAlive({}) ? "" : "alive has null, or an actor twice";
}

void Waves::start() { start(settings().waves, settings().maxAlive); }

void Waves::start(std::span<const Wave> waves, int maxAlive) {
  const WaveState state(site());
  requireWaves(waves);
  if (waves.size() > state.plan.capacity()) misuse(site(), "{} waves are too many; raise \"maxWaves\"", waves.size());
  if (maxAlive < 1 || maxAlive > settings().maxAlive) {
    misuse(site(), "maxAlive must be from 1 to {}, not {}; raise \"maxAlive\"", settings().maxAlive, maxAlive);
  }
  state.plan.clear();
  for (const Wave& wave : waves) {
    state.plan.add(
        {wave.count, wave.batch, stepsOf(site(), wave.interval), wave.delay == 0 ? 0 : stepsOf(site(), wave.delay)});
  }
  state.stage.set(WaveStage::starting);
  state.current.set(0);
  state.maxAlive.set(maxAlive);
}

void Waves::stop() { WaveState(site()).stage.set(WaveStage::idle); }

bool Waves::killed(ActorId actor) {
  const WaveState state(site());
  if (!state.isAlive(actor)) return false;
  state.alive.erase(state.placeOf(actor));
  if (site().host->now && state.stage.get() == WaveStage::fighting && state.alive.empty())
    state.clearedIn.set(site().host->now());
  state.reportClear();
  return true;
}

int Waves::alive() const { return static_cast<int>(WaveState(site()).alive.size()); }

int Waves::current() const { return WaveState(site()).current.get(); }

bool Waves::running() const { return WaveState(site()).stage.get() != WaveStage::idle && !finished(); }

bool Waves::finished() const { return WaveState(site()).stage.get() == WaveStage::finished; }

void Waves::reset() { resetPart(site()); }

void Waves::step() {
  const WaveState state(site());
  const PartHost& host = *site().host;
  if (host.damage != nullptr) {
    state.alive.removeEach([&](std::span<const std::byte> ids) { return host.damage->firstFallen(ids); });
  } else {
    state.alive.update([&](ActorId actor) { return host.actors->alive(actor); });
  }

  const Step cleared = state.clearedIn.get();
  if (host.now && cleared != Step{} && cleared == host.now()) return;  // The next wave starts in the next step.
  if (state.stage.get() == WaveStage::starting && state.plan.empty()) {
    state.stage.set(WaveStage::finished);
    return settings().onAllClear(site());
  }
  if (state.stage.get() == WaveStage::starting) {
    state.startWave();
  } else if (state.stage.get() == WaveStage::spawning && state.wait.get() > 0) {
    state.wait.set(state.wait.get() - 1);
  }
  state.spawnDue();
  state.reportClear();
}

}  // namespace troupe
