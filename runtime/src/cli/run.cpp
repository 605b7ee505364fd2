#include "cli/replay_files.hpp"
#include "cli/run_outputs.hpp"
#include "cli/terminal.hpp"
#include "core/hash.hpp"
#include "io/replay/differences.hpp"
#include "io/script/until.hpp"

namespace troupe::detail {
namespace {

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

void reportUntil(const std::string* met, Report& report) {
  met != nullptr ? report.say("it ended with {}", *met) : report.say("it ended before anything that --until names");
  report["until"] = met != nullptr ? Value(*met) : Value();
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

void runCommand(const Game& untuned, RunOptions options, Report& report) {
  if (options.input.empty() && options.load.empty()) options.input = untuned.defaultLevel();
  for (const std::string* path : {&options.record, &options.save, &options.hashes, &options.trace, &options.profile})
    report.makeWayFor(*path);
  std::optional<RunPlan> plan = planOf(options, untuned, report);
  if (!plan) return;
  Game game = untuned;
  if (plan->start.tuning) game.retune(*std::exchange(plan->start.tuning, std::nullopt));
  game = withSet(std::move(game), options.set);
  World world(game);
  Bots bots = botsFor(world, options.bots.value_or(0), options.seed.value_or(0), plan->script);
  Until until(game, options.until);
  const std::string* met = nullptr;
  world.keepEvents(until.needsEvents());
  world.setLevelProvider(plan->levelsFor(world));

  std::optional<SyncTest> syncTest;
  if (options.syncTest) syncTest.emplace(game, plan->script, plan->levelsFor, *options.syncTest);
  std::optional<Desync> desync;
  const auto isInSync = [&] { return !syncTest || !(desync = syncTest->follow(world)); };

  const Interruption interruption;
  RunOutputs outputs(options, *plan, world, report);
  try {
    outputs.begin(std::exchange(plan->start, {}));
    const Step first = world.now();
    until.follow(world);
    const std::int64_t steps = stepsToRun(options, *plan, game, first);
    const auto started = std::chrono::steady_clock::now();
    const auto isOver = [&] {
      return world.now() - first >= steps || met != nullptr || Interruption::requested() || outputs.anyFailed();
    };
    for (Progress progress(steps); isInSync() && !isOver();) {
      plan->script.submitNext(world);
      for (const Command& command : bots.submitNext()) {
        if (syncTest) plan->script.add(world.now() + 1, command);  // For its reruns.
      }
      outputs.takeStep();
      outputs.noteStep();
      until.follow(world);
      met = until.metIn(world);
      progress.show(world.now() - first);
    }
    const auto time = std::chrono::steady_clock::now() - started;
    outputs.finish();
    for (const std::string& doubt : until.doubts(world)) report.warn(doubt);
    if (!options.until.empty()) reportUntil(met, report);
    summarise(world, world.now() - first, time, report);
    if (syncTest) reportSync(desync ? desync : syncTest->finish(), report);
  } catch (const StepError&) {
    outputs.finishAfterFailure();
    throw;
  } catch (...) {
    if (outputs.hasBegun()) outputs.finishAfterFailure();
    throw;
  }
  if (Interruption::requested()) {
    report.error(Status::interrupted, fmt::format("interrupted; the files are whole up to step {}", world.now().value));
  }
}

}  // namespace troupe::detail
