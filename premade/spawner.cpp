#include <troupe/premade/spawner.gen.hpp>
#include <troupe/premade/target_point.gen.hpp>

namespace troupe::premade {
namespace {

void beginWaves(const Spawner& spawner) {
  List<Wave, 32> waves;
  for (const auto& wave : spawner.waves()) waves.push_back({wave.count, wave.batch, wave.interval, wave.delay});
  spawner.run().start(waves, spawner.maxAlive());
}

/// The next of its points, going round, or else the spawner itself.
Actor takeNextPlace(const Context& ctx, Spawner spawner) {
  Actor place = spawner;
  int index = 0;
  int taken = 0;
  for (const TargetPoint point : ctx.ofClass<TargetPoint>()) {
    if (!point.hasTag(spawner.points())) continue;
    if (index == 0 || index == spawner.nextPoint()) std::tie(place, taken) = std::pair(point, index);
    ++index;
  }
  spawner.setNextPoint(taken + 1);
  return place;
}

}  // namespace

void Spawner::beginPlay(Context& /*ctx*/) {
  if (autoStart()) beginWaves(*this);
}

void Spawner::tick(Context& /*ctx*/) {
  if (!paused()) run().step();
}

void Spawner::onSignal(Context& /*ctx*/, Name signal) {
  if (signal == Signals::stop) setPaused(true);
  if (signal != Signals::start) return;
  setPaused(false);
  if (!run().running()) beginWaves(*this);
}

ActorId Spawner::runOnSpawn(Context& ctx, int wave, int /*index*/) {
  // The props may have changed since it began.
  const auto all = waves();
  const Name own = std::cmp_less(wave, all.size()) ? all[static_cast<std::size_t>(wave)].actorClass : Name();
  const Actor place = takeNextPlace(ctx, *this);
  return ctx.spawn(own.empty() ? actorClass() : own,
                   {.position = place.position(), .rotation = place.rotation(), .owner = id()});
}

void Spawner::runOnWaveClear(Context& /*ctx*/, int /*wave*/) { emit(Events::waveClear); }

void Spawner::runOnAllClear(Context& /*ctx*/) {
  if (loop()) beginWaves(*this);
  emit(Events::allClear);
}

}  // namespace troupe::premade
