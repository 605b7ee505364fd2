#include <troupe/io/level_file.hpp>

#include "cli/commands.hpp"
#include "cli/replay_files.hpp"
#include "cli/terminal.hpp"
#include "io/files/input_files.hpp"
#include "io/replay/replay_blocks.hpp"
#include "io/replay/replay_data.hpp"
#include "io/script/expectations.hpp"

namespace troupe::detail {
namespace {

/// What to record again.
struct Rerun {
  RunStart start;
  Script script;
  LevelProvider levels;
  RecordOptions options;
  Step end;
};

Rerun rerunOf(const Replay& replay, const World& world, const FileOptions& options) {
  const ReplayData& data = replay.data();
  const std::filesystem::path folder =
      options.levels.empty() ? data.sources.levels : std::filesystem::path(options.levels);
  return {data.start,
          data.script,
          levelsToRerun(replay, world, levelsInFolder(folder, world.game())),
          {.compact = data.columns.empty(),
           .detail = !data.details.empty(),
           .recordedFrom = &data.sources,
           .levelFolder = folder},
          data.end()};
}

void refresh(Rerun& rerun, const ReplaySources& sources, const Game& game) {
  if (sources.level.path.empty() && sources.script.path.empty()) {
    throw Error("it was not recorded from a level or script file, so there is nothing to refresh");
  }
  rerun.options.recordedFrom = nullptr;
  rerun.options.levelFile = sources.level.path;
  rerun.options.scriptFile = sources.script.path;
  if (!sources.level.path.empty()) {
    rerun.start.level = std::make_shared<Level>(readLevel(sources.level.path, game));
    rerun.levels = levelsInFolder(rerun.options.levelFolder, game);
  }
  if (!sources.script.path.empty()) {
    rerun.script = readScript(sources.script.path, game);
    rerun.end = std::max(rerun.end, rerun.script.lastStep());
  }
}

/// Returns the failure that the replay ended in, if it is still there. Any other is thrown, since it would leave the
/// replay without its later commands.
std::optional<StepError> stepAgain(Recorder& recorder, const ReplayData& old) {
  try {
    recorder.step();
    return std::nullopt;
  } catch (const StepError& error) {
    if (!old.endsInFailure() || error.step() != old.end()) throw;
    return error;
  }
}

void rebaseOne(const Game& game, const std::string& file, const FileOptions& options, Report& report) {
  const Replay old = openReplay(file, options.partial, report);
  World world(old.tuned(game));
  Rerun rerun = rerunOf(old, world, options);
  if (options.refresh) refresh(rerun, old.data().sources, game);
  if (options.dropUnknown && rerun.start.save != nullptr) {
    rerun.start.save = std::make_shared<Save>(withoutUnknown(*rerun.start.save, game, report));
  }
  world.setLevelProvider(rerun.levels);
  rerun.options.expectations = rerun.script.expectations();
  ExpectationChecker expectations(world, rerun.script.expectations(), rerun.start.save.get());
  InputFiles::release(file);
  Recorder recorder(world, rerun.start, file, rerun.options);

  std::optional<Step> firstChange;
  std::vector<std::string> unmet;
  std::optional<StepError> failure;
  for (Progress progress(rerun.end.value); !failure && !Interruption::requested(); progress.show(world.now().value)) {
    const bool isSame = world.now() > old.lastStep() || world.hash() == old.data().hashAt(world.now());
    if (!isSame && !firstChange) firstChange = world.now();
    std::ranges::move(expectations.check(), std::back_inserter(unmet));
    if (world.now() >= rerun.end) break;
    rerun.script.submitNext(world);
    failure = stepAgain(recorder, old.data());
  }
  if (Interruption::requested())
    return report.error(Status::interrupted, fmt::format("interrupted; {} is as it was", file));

  const bool refused = !unmet.empty() && !options.force;
  if (!refused) recorder.finish();
  for (const std::string& line : unmet) report.say("{}: {}", file, line);
  const std::string how =
      firstChange ? fmt::format("the run differs from step {}", firstChange->value) : "the run is the same";
  report.say("{}: {}; {}", file, how,
             refused   ? "it is as it was, since an expectation fails; --force rebases it anyway"
             : failure ? "rebased, and it still ends in a step that fails"
                       : "rebased");
  if (refused) report.fail(Status::checkFailed);
  report["replays"].asList()->push_back(Value::map({{"file", file},
                                                    {"rebased", !refused},
                                                    {"differsFrom", firstChange ? Value(firstChange->value) : Value()},
                                                    {"unmet", Value::List(unmet.begin(), unmet.end())}}));
  if (failure) throw StepError(*failure);
}

}  // namespace

void rebaseCommand(const Game& game, const FileOptions& options, Report& report) {
  report["replays"] = Value::list({});
  const Interruption interruption;
  for (const std::string& file : replaysAt(options.paths, report)) {
    if (!Interruption::requested()) report.attempt([&] { rebaseOne(game, file, options, report); }, file);
  }
}

}  // namespace troupe::detail
