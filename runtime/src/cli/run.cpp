#include <troupe/io/level_file.hpp>

#include "cli/replay_files.hpp"
#include "cli/run_outputs.hpp"
#include "cli/terminal.hpp"
#include "core/hash.hpp"
#include "io/differences.hpp"
#include "io/replay_blocks.hpp"

namespace troupe::detail {
namespace {

namespace fs = std::filesystem;

constexpr std::int64_t defaultSteps = 600;

/// What a run is made from.
struct Plan {
  RunStart start;
  Script script;
  SyncTest::LevelsFor levelsFor;
  std::optional<Step> end;  ///< Where it stops without `--steps`.
};

Plan planOfReplay(const RunOptions& options, Report& report) {
  if (!options.script.empty() || options.seed) throw Error("a replay has its own commands and seed");
  const Replay replay = openReplay(options.input, options.partial, report);
  const auto levelsFor = [replay](const World& world) { return replay.levelsFor(world); };
  return {replay.start(), replay.script(), levelsFor, replay.data().end()};
}

/// Reads both files before giving up, so that the faults of both are reported.
std::optional<Plan> planOfFiles(const RunOptions& options, const Game& game, Report& report) {
  if (options.input.empty() && options.load.empty())
    throw Error("give a level or a replay, or --load a save; the game file names no level");
  const fs::path folder = fs::path(options.input.empty() ? options.load : options.input).parent_path();
  Plan plan{.start = {.seed = options.seed.value_or(0)},
            .levelsFor = [folder, &game](const World& /*world*/) { return levelsInFolder(folder, game); }};
  const bool startIsRead = report.attempt([&] {
    if (!options.input.empty()) plan.start.level = std::make_shared<Level>(readLevel(options.input, game));
    if (!options.load.empty()) plan.start.save = std::make_shared<Save>(readSave(options.load, {options.force}));
  });
  const bool scriptIsRead = report.attempt([&] {
    if (!options.script.empty()) plan.script = readScript(options.script, game);
  });
  if (plan.script.lastStep() != Step{}) plan.end = plan.script.lastStep();
  return startIsRead && scriptIsRead ? std::optional(std::move(plan)) : std::nullopt;
}

void reportSync(const std::optional<Desync>& desync, Report& report) {
  report["inSync"] = !desync;
  if (!desync) return report.say("in sync: every step gave the same state each time");
  report.fail(Status::checkFailed);
  report.say("out of sync: step {} differs {}", desync->step.value, desync->how);
  for (const std::string& line : linesOf(desync->differences, 10)) report.say("{}", line);
  report.say("  look for a static, a kept pointer or handle, or a clock in what writes this; state belongs in fields");
  report["desync"] =
      Value::map({{"step", desync->step.value}, {"how", desync->how}, {"differences", toValue(desync->differences)}});
}

void summarise(const World& world, std::int64_t steps, std::chrono::duration<double> time, Report& report) {
  const auto actors = static_cast<std::int64_t>(world.all().count());
  const double rate = steps > 0 ? static_cast<double>(steps) / time.count() : 0;
  report.say("ran {} steps in {:.2f} s, {:.0f} steps a second", steps, time.count(), rate);
  report.say("step {}: {} actors, hash {}", world.now().value, actors, hashText(world.hash()));
  report["steps"] = steps;
  report["seconds"] = time.count();
  report["stepsPerSecond"] = rate;
  report["step"] = world.now().value;
  report["actors"] = actors;
  report["hash"] = hashText(world.hash());
}

}  // namespace

void runCommand(const Game& game, RunOptions options, Report& report) {
  if (options.input.empty() && options.load.empty()) options.input = game.defaultLevel();
  for (const std::string* path : {&options.record, &options.save, &options.hashes, &options.trace, &options.profile}) {
    if (*path == "-") report.useStandardError();
  }
  World world(game);
  auto plan = isReplayPath(options.input) ? planOfReplay(options, report) : planOfFiles(options, game, report);
  if (!plan) return;
  world.setLevelProvider(plan->levelsFor(world));
  if (options.dropUnknown && plan->start.save != nullptr) {
    plan->start.save = std::make_shared<Save>(withoutUnknown(*plan->start.save, game, report));
  }
  std::optional<SyncTest> syncTest;
  if (options.syncTest) syncTest.emplace(game, plan->script, plan->levelsFor, *options.syncTest);
  std::optional<Desync> desync;
  const auto isInSync = [&] { return !syncTest || !(desync = syncTest->follow(world)); };

  const Interruption interruption;
  RunOutputs outputs(options, plan->script, world, report);
  try {
    outputs.begin(std::exchange(plan->start, {}));
    const Step first = world.now();
    const std::int64_t steps = options.steps.value_or(plan->end ? *plan->end - first : defaultSteps);
    const auto started = std::chrono::steady_clock::now();
    for (Progress progress(steps); isInSync() && world.now() - first < steps && !Interruption::requested();) {
      plan->script.submitNext(world);
      outputs.step();
      progress.show(world.now() - first);
    }
    const auto time = std::chrono::steady_clock::now() - started;
    outputs.finish();
    summarise(world, world.now() - first, time, report);
    if (syncTest) reportSync(desync ? desync : syncTest->finish(), report);
  } catch (const StepError&) {
    report.attempt([&] { outputs.finishAfterFailure(); });
    throw;
  }
  if (Interruption::requested()) {
    report.error(Status::interrupted, fmt::format("interrupted; the files are whole up to step {}", world.now().value));
  }
}

}  // namespace troupe::detail
