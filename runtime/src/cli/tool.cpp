#include <CLI/CLI.hpp>
#include <charconv>
#include <troupe/cli/tool.hpp>

#include "cli/commands.hpp"

namespace troupe {
namespace {

using namespace detail;

/// In decimal, and never wrapped round: the library's own conversion reads 010 as eight and -1 as a huge number.
template <class Integer>
CLI::Option* addCount(CLI::App& command, const std::string& name, std::optional<Integer>& into, Integer most,
                      const std::string& help) {
  const auto read = [&into, name, most](const std::string& text) {
    const char* end = text.data() + text.size();
    const auto [stop, error] = std::from_chars(text.data(), end, into.emplace());
    if (error != std::errc{} || stop != end || text.starts_with('-') || *into > most) {
      throw CLI::ValidationError(fmt::format("{} must be a whole number from 0 to {}, not \"{}\"", name, most, text));
    }
  };
  return command.add_option_function<std::string>(name, read, help)->type_name("N");
}

CLI::Option* addPath(CLI::App& command, const std::string& name, std::string& into, const std::string& help) {
  const auto notEmpty = [](const std::string& path) { return path.empty() ? "the path is empty" : ""; };
  return command.add_option(name, into, help)->type_name("FILE")->check(notEmpty);
}

CLI::App* addRun(CLI::App& app, RunOptions& options) {
  CLI::App& run = *app.add_subcommand("run", "Run a level, a save or a replay");
  auto* input =
      addPath(run, "level", options.input, "A level in JSON or YAML, or a *.replay (default: the game file's level)");
  auto* load = addPath(run, "--load", options.load, "Continue from a save instead")->excludes(input);
  run.add_flag("--force", options.force, "Load a save whose checksum is wrong")->needs(load);
  addPath(run, "--script", options.script, "Commands to carry out");
  addCount(run, "--steps", options.steps, std::int64_t{1} << 53U,
           "Steps to run (default: to the last command of the script or step of the replay, else 600)");
  addCount(run, "--seed", options.seed, UINT64_MAX, "The seed of the random numbers (default: 0)")->excludes(load);
  auto* record = addPath(run, "--record", options.record, "Write a replay");
  run.add_flag("--compact", options.compact, "Record no digests of fields")->needs(record);
  addPath(run, "--save", options.save, "Write a save at the end");
  addPath(run, "--hashes", options.hashes, "Write each step's hash");
  auto* trace = addPath(run, "--trace", options.trace, "Write each event as a line of JSON");
  run.add_option("--watch", options.watch, "Trace this actor at the end of each step")
      ->type_name("NAME")
      ->allow_extra_args(false)
      ->needs(trace);
  return &run;
}

}  // namespace

int runTool(const Game& game, int argc, const char* const* argv) {
  CLI::App app(fmt::format("The game {}, on Troupe {}. A FILE to write may be - for standard output.", game.name(),
                           TROUPE_VERSION));
  RunOptions runOptions;
  std::vector<std::string> paths;
  std::string className;
  const CLI::App* run = addRun(app, runOptions);
  CLI::App* verify = app.add_subcommand("verify", "Play replays again, and compare the hash of every step");
  verify->add_option("replays", paths, "Replays, or folders of them")->type_name("PATH")->required();
  CLI::App* validate = app.add_subcommand("validate", "Check levels, scripts, saves and replays without running them");
  validate->add_option("files", paths, "The files")->type_name("FILE")->required();
  CLI::App* describe = app.add_subcommand("describe", "List the classes, or show one");
  describe->add_option("class", className, "The class")->type_name("NAME");
  app.require_subcommand(0, 1);
  for (CLI::App* command : app.get_subcommands({}))
    command->add_flag("--json")->description("Print the result as one JSON object");
  app.add_flag("--json")->group("");

  // Known before parsing, so that a usage error is JSON too.
  const auto arguments = std::span(argv, static_cast<std::size_t>(argc));
  Report report(std::ranges::any_of(arguments, [](std::string_view argument) { return argument == "--json"; }));
  try {
    app.parse(argc, argv);
    if (app.get_subcommands().empty()) throw CLI::ValidationError("give a command: run, verify, validate or describe");
  } catch (const CLI::Success& help) {
    return app.exit(help);
  } catch (const CLI::ParseError& error) {
    report.error(Status::badInput, fmt::format("{}; see --help", error.what()));
    return report.finish();
  }

  report.attempt([&] {
    if (run->parsed()) runCommand(game, runOptions, report);
    if (verify->parsed()) verifyCommand(game, paths, report);
    if (validate->parsed()) validateCommand(game, paths, report);
    if (describe->parsed()) describeCommand(game, className, report);
  });
  return report.finish();
}

}  // namespace troupe
