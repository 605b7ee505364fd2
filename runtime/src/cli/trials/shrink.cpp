#include <fmt/ranges.h>

#include "cli/replay_files.hpp"
#include "cli/trials/run_files.hpp"
#include "cli/trials/shrinker.hpp"
#include "cli/trials/trial_commands.hpp"
#include "io/replay/replay_data.hpp"
#include "world/state_view.hpp"

namespace troupe::detail {
namespace {

constexpr const char* shrunkReplay = "shrunk.replay";

std::filesystem::path makeFolder(const ShrinkOptions& options) {
  namespace fs = std::filesystem;
  const fs::path folder =
      options.folder.empty() ? fs::path(options.replay).replace_extension(".shrunk") : fs::path(options.folder);
  if (std::error_code fault; !fs::create_directories(folder, fault) && fault)
    throw Error(fmt::format("cannot make the folder {}: {}", folder.string(), fault.message()));
  // Its files have common names, such as level.json.
  if (folder.extension() != ".shrunk" && !fs::is_empty(folder) && !fs::exists(folder / shrunkReplay))
    throw Error(fmt::format("{} has other files, which might be replaced; name a new folder", folder.string()));
  return folder;
}

Trial trialOfWhole(const Replay& replay, const Game& game) {
  Trial whole{replay.tuned(game), {replay.start(), replay.script()}, replay.data().end()};
  if (whole.plan.start.level == nullptr) whole.plan.start.level = std::make_shared<Level>();
  whole.plan.levelsFor = [replay](const World& world) {
    return levelsToRerun(replay, world, [](const std::string& /*name*/) { return nullptr; });
  };
  return whole;
}

FailingRun runUpTo(const Failure& failure, const Trial& whole) {
  const World empty(whole.game, whole.plan.start.seed);
  FailingRun run{.start = whole.plan.start, .firstPlaced = Internals::of(empty).actors.nextId(), .failure = failure};
  std::ranges::copy_if(whole.plan.script.commands(), std::back_inserter(run.commands),
                       [&](const TimedCommand& timed) { return timed.step <= failure.step; });
  if (failure.kind != Failure::Kind::expectation) return run;
  for (const Expectation& expectation : whole.plan.script.expectations()) {
    if (expectation.step != failure.step) continue;
    run.unmet = expectation;
    Trial alone = whole;
    alone.plan.script = run.script();
    if (const auto found = alone.playApart().failure; found && found->isLike(failure)) break;
  }
  return run;
}

Value sizeOf(const FailingRun& run, Step first) {
  const Value* saved = run.start.save != nullptr ? run.start.save->content.find("actors") : nullptr;
  return Value::map(
      {{"commands", std::int64_t{std::ssize(run.commands)}},
       {"actors", std::int64_t{saved != nullptr ? std::ssize(*saved->asList()) : std::ssize(run.start.level->actors)}},
       {"steps", run.failure.step - first}});
}

std::vector<std::string> argumentsToRun(const RunOptions& options) {
  std::vector<std::string> words{"run"};
  const auto add = [&](const char* option, const std::string& value) {
    if (!value.empty()) words.insert(words.end(), {option, value});
  };
  if (!options.input.empty()) words.push_back(options.input);
  add("--load", options.load);
  add("--script", options.script);
  add("--levels", options.levels);
  add("--seed", options.seed ? std::to_string(*options.seed) : "");
  for (const std::string& change : options.set) add("--set", change);
  return words;
}

std::string forShell(const std::string& word) {
  const auto isPlain = [](unsigned char letter) {
    return std::isalnum(letter) != 0 || std::strchr("-_./=:", letter) != nullptr;
  };
  if (std::ranges::all_of(word, isPlain)) return word;
  std::string quoted = "'";
  for (const char letter : word) quoted += letter == '\'' ? R"('\'')" : std::string(1, letter);
  return quoted + "'";
}

/// From the files, which shows that they fail as they should.
void record(const RunOptions& files, const Failure& failure, const Game& game, const std::filesystem::path& replay,
            Report& report) {
  const std::optional<RunPlan> plan = planOf(files, game, report);
  if (!plan) return;
  const Trial trial{.game = withSet(game, files.set),
                    .plan = *plan,
                    .last = failure.step,
                    .replay = replay,
                    .recording = {.levelFile = files.input, .scriptFile = files.script},
                    .known = failure};
  const std::optional<Failure> found = trial.playApart().failure;
  if (!found || !found->isLike(failure))
    throw Error("the files that were written do not fail as the run did" +
                (found ? ", but with " + found->message : ""));
  report["replay"] = replay.generic_string();
}

void summarise(const Value& before, const Value& after, const RunOptions& files, Report& report) {
  for (const Value::Member& count : *before.asMap()) {
    report.say("  {}: {} -> {}", count.key, toJson(count.value), toJson(*after.find(count.key)));
    report[count.key] = *after.find(count.key);
  }
  std::vector<std::string> words = argumentsToRun(files);
  report["before"] = before;
  report["run"] = Value::List(words.begin(), words.end());
  std::ranges::transform(words, words.begin(), forShell);
  report.say("to see it fail: {}", fmt::join(words, " "));
}

}  // namespace

void shrinkCommand(const Game& game, const ShrinkOptions& options, Report& report) {
  const Replay replay = openReplay(options.replay, options.partial, report);
  const Step first = replay.data().firstStep;
  const Trial whole = trialOfWhole(replay, game);
  const std::optional<Failure> failure = whole.playApart().failure;
  if (!failure) throw InputError(options.replay, "there is nothing to shrink: no step fails, and no expectation does");
  if (failure->step <= first) throw InputError(options.replay, "its run does not begin: " + failure->message);
  const std::filesystem::path folder = makeFolder(options);

  const std::optional<World> warm = warmUp(whole);
  const FailingRun large = runUpTo(*failure, whole);
  Shrinker shrinker(whole, large, first, options.jobs);
  const Interruption interruption;
  const FailingRun small = shrinker.shrink();
  const RunOptions files = writeRunFiles(small, replay, folder, report);
  report.say("{}\nshrunk in {} runs", small.failure.message, shrinker.tried());
  report["failure"] = small.failure.message;
  summarise(sizeOf(large, first), sizeOf(small, first), files, report);
  if (Interruption::requested())
    return report.error(Status::interrupted, "interrupted; the files have the smallest run so far");
  record(files, small.failure, game, folder / shrunkReplay, report);
}

}  // namespace troupe::detail
