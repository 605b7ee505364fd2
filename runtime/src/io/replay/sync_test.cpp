#include "io/replay/sync_test.hpp"

#include <troupe/io/json.hpp>
#include <troupe/io/snapshot_codec.hpp>

#include "io/replay/column_values.hpp"

namespace troupe::detail {

SyncTest::SyncTest(const Game& game, const Script& script, LevelsFor levelsFor, const Options& options)
    : game_(&game),
      script_(&script),
      levelsFor_(std::move(levelsFor)),
      options_(options),
      shadow_(game, Role::authority) {
  shadow_.setLevelProvider(levelsFor_(shadow_));
}

std::optional<Desync> SyncTest::follow(const World& world) {
  Snapshot spare;
  if (std::ssize(moments_) > options_.depth) {
    if (auto desync = fromOldestSave()) return desync;
    spare = std::move(moments_.front().state);
    moments_.pop_front();
  }
  world.snapshot(moments_.emplace_back(Moment{world.now(), world.hash(), std::move(spare)}).state);
  if (world.hash() != world.hashFromScratch()) {
    Desync stale{world.now(), "with its hash worked out without caches"};
    for (const State::Entry& column : Internals::of(world).state.entries()) {
      const bool differs = column.table->size() > 0 && column.digest != column.table->digestFromScratch(column.column);
      if (differs)
        stale.differences.push_back({.field = column.name(), .before = "as it was hashed", .after = "written since"});
    }
    return stale;
  }
  shadow_.restore(moments_.front().state);
  return rerun(shadow_, fmt::format("when it is run again from step {}", moments_.front().step.value));
}

std::optional<Desync> SyncTest::finish() {
  for (; !moments_.empty(); moments_.pop_front()) {
    if (auto desync = fromOldestSave()) return desync;
  }
  return std::nullopt;
}

std::optional<Desync> SyncTest::fromOldestSave() {
  const Moment& oldest = moments_.front();
  if (options_.saveEvery == 0 || oldest.step.value % options_.saveEvery != 0) return std::nullopt;
  shadow_.restore(oldest.state);
  World fresh(*game_, Role::authority);
  fresh.setLevelProvider(levelsFor_(fresh));
  restore(fresh, Save{fromJson(toJson(saveOf(shadow_).content))});
  fresh.restore(decodeSnapshot(*game_, encodeSnapshot(fresh)));  // As for a player who joins late.
  return rerun(fresh, fmt::format("in a new world, from a save of step {}", oldest.step.value));
}

std::optional<Desync> SyncTest::rerun(World& world, const std::string& how) {
  for (const Moment& moment : moments_) {
    if (world.now() < moment.step) {
      script_->submitNext(world);
      world.rerunStep();
    }
    if (world.hash() != moment.hash) return Desync{moment.step, how, differencesFrom(moment, world)};
  }
  return std::nullopt;
}

std::vector<Difference> SyncTest::differencesFrom(const Moment& moment, World& world) const {
  World first(*game_, Role::authority);
  first.restore(moment.state);
  first.hash();
  const auto before = Internals::of(first).state.entries();
  const auto after = Internals::of(world).state.entries();
  Differences differences;
  for (std::size_t index = 0; index < before.size(); ++index) {
    if (before[index].digest == after[index].digest) continue;
    compareColumn(valuesOf(Internals::of(first), before[index]), Internals::of(world), after[index], differences);
  }
  return std::move(differences.found);
}

}  // namespace troupe::detail
