// The sample game: what premade actors cost while nobody is near them, what recording costs, and what a second
// thread gains.
#include <troupe/troupe.hpp>

#include "game.gen.hpp"
#include "ratios.hpp"
#include "timing.hpp"

namespace {

using troupe::World;

/// On a grid beside the arena: a third are pickups, a third doors, and a third volumes of every kind.
void addBystanders(troupe::Level& level, int count) {
  constexpr std::array volumes{"TriggerBox",    "BlockingVolume",   "KillVolume", "DamageVolume",
                               "PhysicsVolume", "CheckpointVolume", "JumpPad"};
  for (int i = 0; i < count; ++i) {
    const char* actorClass = i % 3 == 0 ? "Pickup" : i % 3 == 1 ? "Door" : volumes.at(i / 3 % volumes.size());
    const auto [row, column] = std::div(i, 100);
    level.actors.push_back(
        {.actorClass = actorClass, .position = {static_cast<float>(20 + 4 * column), 1, static_cast<float>(4 * row)}});
  }
}

/// Plays the script through again and again, but for its first step, in which all actors begin play.
void playThrough(benchmark::State& state, int bystanders) {
  const troupe::Game rules = troupe::makeGame();
  const std::filesystem::path path = rules.defaultLevel();
  const troupe::Script script = troupe::readScript(path.parent_path() / "script.yaml", rules);
  troupe::Level level = troupe::readLevel(path, rules);
  addBystanders(level, bystanders);
  World world(rules);
  world.load(level);
  const auto step = [&] {
    script.submitNext(world);
    world.step();
  };
  step();
  troupe::Snapshot start;
  world.snapshot(start);

  while (state.KeepRunning()) {
    world.restore(start);
    state.SetIterationTime(bench::secondsOf([&] {
      while (world.now() < script.lastStep()) step();
    }));
    if (world.part(game::parts::story).status(game::Story::escape) != troupe::QuestStatus::completed) {
      throw troupe::Error("the script did not complete the quest");
    }
  }
}

/// Plays the showcase through, without the time to begin and to finish a recording.
void playShowcase(benchmark::State& state, bool recorded) {
  const troupe::Game rules = troupe::makeGame();
  const auto folder = std::filesystem::path(rules.defaultLevel()).parent_path() / "../showcase";
  const troupe::RunStart start{std::make_shared<troupe::Level>(troupe::readLevel(folder / "level.yaml", rules))};
  const troupe::Script script = troupe::readScript(folder / "script.yaml", rules);
  World world(rules);

  while (state.KeepRunning()) {
    std::optional<troupe::Recorder> recorder;
    if (recorded) recorder.emplace(world, start, std::filesystem::temp_directory_path() / "troupe_bench.replay");
    if (!recorded) begin(world, start);
    state.SetIterationTime(bench::secondsOf([&] {
      while (world.now() < script.lastStep()) {
        script.submitNext(world);
        recorded ? recorder->step() : world.step();
      }
    }));
  }
}

/// Plays ten seconds of the avalanche, but for the steps in which its bees are spawned and begin play.
void playAvalanche(benchmark::State& state, int threads) {
  troupe::Game rules = troupe::makeGame();
  rules.workers = troupe::Workers(threads);
  World world(rules);
  world.load(
      troupe::readLevel(std::filesystem::path(rules.defaultLevel()).parent_path() / "../avalanche/level.yaml", rules));
  while (world.now().value < 2) world.step();
  troupe::Snapshot start;
  world.snapshot(start);

  while (state.KeepRunning()) {
    world.restore(start);
    state.SetIterationTime(bench::secondsOf([&] {
      while (world.now().value < 600) world.step();
    }));
    static const std::uint64_t first = world.hash();
    bench::require(world.hash() == first, "the number of threads has changed the hash");
  }
}

}  // namespace

void bench::run(const std::filesystem::path& result) {
  benchmark::RegisterBenchmark("third_person", playThrough, 0)->UseManualTime();
  benchmark::RegisterBenchmark("third_person_crowded", playThrough, 10'000)->UseManualTime();
  benchmark::RegisterBenchmark("showcase", playShowcase, false)->UseManualTime();
  benchmark::RegisterBenchmark("showcase_recorded", playShowcase, true)->UseManualTime();
  benchmark::RegisterBenchmark("avalanche_on_one", playAvalanche, 1)->UseManualTime();
  benchmark::RegisterBenchmark("avalanche_on_two", playAvalanche, 2)->UseManualTime();
  RatioReporter reporter;
  benchmark::RunSpecifiedBenchmarks(&reporter);
  reporter.publish({}, result);
}
