#include <troupe/world/bot.hpp>

#include "cli/replay_files.hpp"
#include "cli/run_outputs.hpp"
#include "cli/terminal.hpp"
#include "core/hash.hpp"
#include "io/replay/differences.hpp"

namespace troupe::detail {
namespace {

constexpr std::int64_t defaultSteps = 600;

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

/// They take the first seats that the script does not join.
Bots botsFor(World& world, const RunOptions& options, const Script& script) {
  if (!options.bots) return Bots(world);
  std::array<bool, maxSeats> taken{};
  for (const TimedCommand& timed : script.commands()) {
    if (const auto* join = std::get_if<command::Join>(&timed.command))
      taken.at(static_cast<std::size_t>(join->seat.index)) = true;
  }
  Bots bots(world, options.seed.value_or(0));
  int left = options.bots.value_or(0);
  for (Seat seat; seat.index < world.game().seatCount() && left > 0; ++seat.index) {
    if (taken.at(static_cast<std::size_t>(seat.index))) continue;
    bots.add(seat);
    --left;
  }
  if (left > 0)
    throw Error(fmt::format("--bots asks for {} seats, and only {} are free", *options.bots, *options.bots - left));
  return bots;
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
  Bots bots = botsFor(world, options, plan->script);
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
    const std::int64_t steps = options.steps.value_or(plan->end ? *plan->end - first : defaultSteps);
    const auto started = std::chrono::steady_clock::now();
    for (Progress progress(steps);
         isInSync() && world.now() - first < steps && !Interruption::requested() && !outputs.anyFailed();) {
      plan->script.submitNext(world);
      for (const Command& command : bots.submitNext()) {
        if (syncTest) plan->script.add(world.now() + 1, command);  // For its reruns.
      }
      outputs.takeStep();
      outputs.noteStep();
      progress.show(world.now() - first);
    }
    const auto time = std::chrono::steady_clock::now() - started;
    outputs.finish();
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
