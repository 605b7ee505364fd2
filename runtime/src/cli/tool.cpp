#include <CLI/CLI.hpp>
#include <charconv>
#include <troupe/cli/tool.hpp>

#include "actors/limits.hpp"
#include "cli/commands.hpp"
#include "cli/online/online_commands.hpp"
#include "cli/options.hpp"
#include "cli/trials/trial_options.hpp"
#include "core/hash.hpp"
#include "io/files/input_files.hpp"
#include "physics/fingerprint.hpp"
#include "platform/system.hpp"
#include "world/state_view.hpp"

namespace troupe {
namespace {

using namespace detail;

constexpr const char* dropHelp = "Leave out what a save has that the game no longer does, with a warning for each";

void addLevels(CLI::App& command, std::string& into) {
  addPath(command, "--levels", into, "Where the levels are that hooks ask for (default: beside the run's first level)")
      ->type_name("DIR")
      ->check(CLI::ExistingDirectory);
}

void addTuningAndBots(CLI::App& command, std::vector<std::string>& set, std::optional<int>& bots) {
  addTuning(command, set);
  addCount(command, "--bots", bots, static_cast<int>(maxSeats), "Seats for bots to play");
}

void addRunOptions(CLI::App& run, RunOptions& options) {
  auto* input =
      addPath(run, "level", options.input, "A level in JSON or YAML, or a *.replay (default: the game file's level)");
  auto* load = addPath(run, "--load", options.load, "Continue from a save instead")->excludes(input);
  run.add_flag("--force", options.force, "Load a save whose checksum is wrong")->needs(load);
  run.add_flag("--drop-unknown", options.dropUnknown, dropHelp);
  addPartial(run, options.partial);
  addLevels(run, options.levels);
  addPath(run, "--script", options.script, "Commands to carry out");
  addCount(run, "--from", options.from, maxStep.value,
           "Begin after this step of the replay, without playing all before it");
  addCount(run, "--steps", options.steps, maxStep.value,
           "Steps to run (default: to the last command of the script or step of the replay, else 600)");
  run.add_option("--until", options.until,
                 "Stop after an EVENT, an EVENT:ACTOR or a GLOBAL=VALUE, or ten minutes of play")
      ->type_name("EVENT")
      ->allow_extra_args(false);
  addSeed(run, options.seed)->excludes(load);
  addTuningAndBots(run, options.set, options.bots);
  auto* record = addPath(run, "--record", options.record, "Write a replay");
  auto* compact = run.add_flag("--compact", options.compact, "Record no digests of fields")->needs(record);
  run.add_flag("--detail", options.detail, "Record every value that changes")->needs(record)->excludes(compact);
  addPath(run, "--save", options.save, "Write a save at the end");
  addPath(run, "--hashes", options.hashes, "Write each step's hash");
  auto* trace = addPath(run, "--trace", options.trace, "Write each event as a line of JSON");
  run.add_option("--watch", options.watch, "Trace this actor at the end of each step")
      ->type_name("NAME")
      ->allow_extra_args(false)
      ->needs(trace);
  addPath(run, "--profile", options.profile, "Write a Chrome trace, and print the time by phase, class and hook");
}

/// A command that takes files.
CLI::App* addCommand(CLI::App& app, const std::string& name, const std::string& help, FileOptions& options,
                     const std::string& what) {
  CLI::App* command = app.add_subcommand(name, help);
  command->add_option("files", options.paths, what)->type_name("PATH")->required();
  addPartial(*command, options.partial);
  return command;
}

CLI::App* addView(CLI::App& app, ViewOptions& options) {
  CLI::App* view = app.add_subcommand("view", "Write a page that shows a replay in a browser, or compares two");
  addPath(*view, "replay", options.replay, "The replay")->required();
  addPath(*view, "other", options.other, "A second replay, to compare it with");
  addPath(*view, "-o,--output", options.page, "The page (default: the replay's path, with .html)");
  addPath(*view, "--assets", options.assets, "A manifest (default: that of the level that was recorded)");
  addCount(*view, "--from", options.from, maxStep.value, "The first step to show (default: the replay's first)");
  addCount(*view, "--steps", options.steps, maxStep.value, "How many steps to show after that (default: all)");
  addCount(*view, "--max-mb", options.megabytes, 400, "Thin the run to this many megabytes (default: 20)");
  addPartial(*view, options.partial);
  return view;
}

CLI::App* addPlay(CLI::App& app, PlayOptions& options) {
  CLI::App* play = app.add_subcommand("play", "Play a level in a browser");
  addLevel(*play, options.level);
  addPath(*play, "--record", options.record, "Write a replay of each run, under numbered names");
  addSeed(*play, options.seed);
  addCount(*play, "--port", options.port, 65535, "The port on 127.0.0.1 (default: 7460; 0 is any that is free)");
  addTuningAndBots(*play, options.set, options.bots);
  return play;
}

/// The commands in `idle` run no game.
void addCommonOptions(CLI::App& app, std::optional<int>& threads, std::initializer_list<CLI::App*> idle) {
  for (CLI::App* command : app.get_subcommands({})) {
    command->allow_windows_style_options(false);  // A path may begin with a slash.
    if (std::ranges::count(idle, command) == 0)
      addCount(*command, "--threads", threads, Workers::maxThreads,
               "Threads for each step (default: 1; 0 is one for each core)");
    command->add_flag("--json")->description("Print the result as one JSON object");
  }
}

Game withThreads(Game game, std::optional<int> threads) {
  const int cores = std::min(static_cast<int>(usefulThreads()), Workers::maxThreads);
  if (threads && cores > 0) game.workers = Workers(*threads > 0 ? *threads : cores);
  return game;
}

std::string versionsOf(const Game& game) {
  return fmt::format("{} {}\nTroupe {}, simulation version {}, physics build {}", game.name(), game.version(),
                     TROUPE_VERSION, simulationVersion, hashText(physicsFingerprint()));
}

/// Gives the status to exit with, when the arguments ask for help or are wrong.
std::optional<int> parseOrExit(CLI::App& app, int argc, const char* const* argv, Report& report) {
  try {
    app.parse(argc, argv);
    if (app.get_subcommands().empty()) throw CLI::ValidationError("give a command, such as run or verify");
    return std::nullopt;
  } catch (const CLI::Success& help) {
    return app.exit(help);
  } catch (const CLI::ParseError& error) {
    report.error(Status::badInput, fmt::format("{}; see --help", error.what()));
    return report.finish();
  }
}

}  // namespace

int runTool(const Game& game, int argc, const char* const* argv) {
  CLI::App app(fmt::format("The game {}, on Troupe {}. A FILE to write may be - for standard output.", game.name(),
                           TROUPE_VERSION));
  app.set_version_flag("--version", [&] { return versionsOf(game); }, "Print the game's version, and Troupe's");
  RunOptions runOptions;
  BatchOptions batch;
  ShrinkOptions shrinkOptions;
  FileOptions files;
  std::optional<std::int64_t> depth;
  std::optional<std::int64_t> saveEvery;
  std::optional<int> threads;
  std::string className;
  ViewOptions viewOptions;
  PlayOptions playOptions;

  CLI::App* run = app.add_subcommand("run", "Run a level, a save or a replay");
  addRunOptions(*run, runOptions);
  addBatchOptions(*run, batch);
  CLI::App* verify = addCommand(app, "verify", "Play replays again, and compare the hash of every step", files,
                                "Replays, or folders of them");
  addJobs(*verify, files.jobs, "Replays");
  addPath(*verify, "--junit", files.junit, "Write a report in JUnit's XML");
  CLI::App* rebase =
      addCommand(app, "rebase", "Record replays again, after an intended change", files, "Replays, or folders of them");
  rebase->add_flag("--force", files.force, "Even if an expectation fails");
  rebase->add_flag("--refresh", files.refresh, "Read the level and the script again");
  rebase->add_flag("--drop-unknown", files.dropUnknown, dropHelp);
  addLevels(*rebase, files.levels);
  CLI::App* synctest = app.add_subcommand("synctest", "Run with rollbacks and saves, to find state outside fields");
  addRunOptions(*synctest, runOptions);
  addCount(*synctest, "--depth", depth, std::int64_t{1000}, "Steps that each rollback goes back (default: 8)");
  addCount(*synctest, "--save-every", saveEvery, maxStep.value, "Steps between saves (default: 60; 0 is never)");
  CLI::App* shrink = addShrink(app, shrinkOptions);
  CLI::App* diff = addCommand(app, "diff", "Show how two saves or two replays differ", files, "The two files");
  diff->get_option("files")->expected(2);
  CLI::App* validate =
      addCommand(app, "validate", "Check levels, manifests, scripts, saves and replays", files, "The files");
  validate->add_flag("--drop-unknown", files.dropUnknown, dropHelp);
  CLI::App* describe = app.add_subcommand("describe", "List the classes and tables, or show one");
  describe->add_option("class", className, "A class, a table, or game for the game file")->type_name("NAME");
  CLI::App* view = addView(app, viewOptions);
  CLI::App* play = addPlay(app, playOptions);
  OnlineCommands online(app);
  app.require_subcommand(0, 1);
  addCommonOptions(app, threads, {diff, validate, describe});
  app.add_flag("--json")->group("");

  nameCrashes();
  prepareStreams();

  // Known before parsing, so that a usage error is JSON too.
  const auto arguments = std::span(argv, static_cast<std::size_t>(argc));
  Report report(std::ranges::any_of(arguments, [](std::string_view argument) { return argument == "--json"; }));
  if (const auto status = parseOrExit(app, argc, argv, report)) return *status;

  report.attempt([&] {
    const InputFiles inputs;
    const Game shared = withThreads(game, threads);
    const SyncTest::Options usual;
    if (synctest->parsed()) runOptions.syncTest = {depth.value_or(usual.depth), saveEvery.value_or(usual.saveEvery)};
    if (batch.seeds) return batchCommand(shared, runOptions, batch, report);
    if (shrink->parsed()) shrinkCommand(shared, shrinkOptions, report);
    if (run->parsed() || synctest->parsed()) runCommand(shared, runOptions, report);
    if (verify->parsed()) verifyCommand(shared, files, report);
    if (rebase->parsed()) rebaseCommand(shared, files, report);
    if (diff->parsed()) diffCommand(files, report);
    if (validate->parsed()) validateCommand(shared, files, report);
    if (describe->parsed()) describeCommand(shared, className, report);
    if (view->parsed()) viewCommand(shared, viewOptions, report);
    if (play->parsed()) playCommand(withSet(shared, playOptions.set), playOptions, report);
    online.run(shared, report);
  });
  return report.finish();
}

}  // namespace troupe
