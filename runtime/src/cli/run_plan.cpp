#include "cli/run_plan.hpp"

#include <troupe/io/level_file.hpp>

#include "cli/replay_files.hpp"
#include "core/text.hpp"
#include "io/item_check.hpp"
#include "io/replay/replay_blocks.hpp"
#include "io/replay/replay_data.hpp"
#include "io/save/save_format.hpp"
#include "io/script/command_format.hpp"

namespace troupe::detail {
namespace {

constexpr std::int64_t defaultSteps = 600;
constexpr std::int64_t defaultSecondsUntil = 600;

void findLevelsIn(const std::filesystem::path& usual, const RunOptions& options, const Game& game, RunPlan& plan,
                  Report& report) {
  plan.levelFolder = options.levels.empty() ? usual : std::filesystem::path(options.levels);
  // One for all the worlds of a synctest, so that each level is read once.
  const auto levels = std::make_shared<LevelProvider>(checkedLevelsIn(plan.levelFolder, game, report));
  plan.levelsFor = [levels](const World& /*world*/) { return std::ref(*levels); };
}

/// A step of a replay, for a run to begin from as from a save.
std::shared_ptr<const Save> saveAt(const Replay& replay, Step step, const Game& game) {
  World world(replay.tuned(game));
  replay.seek(world, step);
  const auto state = std::make_shared<Snapshot>();
  world.snapshot(*state);
  return std::make_shared<Save>(Save{.state = state});
}

RunPlan planOfReplay(const RunOptions& options, const Game& game, Report& report) {
  if (!options.script.empty() || options.seed || options.bots) throw Error("a replay has its own commands and seed");
  const Replay replay = openReplay(options.input, options.partial, report);
  RunPlan plan{.start = replay.start(),
               .script = replay.script(),
               .recordedFrom = replay.data().sources,
               .end = replay.data().end()};
  if (options.from) {
    plan.start.save = saveAt(replay, Step{*options.from}, game);
    plan.recordedFrom = ReplaySources{};  // Its level and its script are not those of what is left.
  }
  findLevelsIn(replay.data().sources.levels, options, game, plan, report);
  plan.levelsFor = [replay, others = plan.levelsFor](const World& world) {
    return levelsToRerun(replay, world, others(world));
  };
  return plan;
}

/// Reads both files before giving up, so that the faults of both are reported.
std::optional<RunPlan> planOfFiles(const RunOptions& options, const Game& game, Report& report) {
  if (options.input.empty() && options.load.empty())
    throw Error("give a level or a replay, or --load a save; the game file names no level");
  if (options.from) throw Error("--from takes a step of a replay");
  RunPlan plan{.start = {.seed = options.seed.value_or(0)}};
  const bool startIsRead = report.attempt([&] {
    if (options.input.empty()) {
      plan.start.save = std::make_shared<Save>(openSave(options.load, game, {options.force}));
      return findLevelsIn(plan.start.save->levels, options, game, plan, report);
    }
    plan.start.level = std::make_shared<Level>(readLevel(options.input, game));
    report.warnOf(undeclaredItems(*plan.start.level, game));
    const std::filesystem::path folder = std::filesystem::path(options.input).parent_path();
    findLevelsIn(folder.empty() ? "." : folder, options, game, plan, report);
  });
  const bool scriptIsRead = report.attempt([&] {
    if (options.script.empty()) return;
    const Document document = readDocument(options.script);
    plan.script = scriptFromDocument(document, game);
    report.warnOf(undeclaredItems(plan.script, document.source.get(), game));
  });
  if (plan.script.lastStep() != Step{}) plan.end = plan.script.lastStep();
  return startIsRead && scriptIsRead ? std::optional(std::move(plan)) : std::nullopt;
}

}  // namespace

Game withSet(Game game, std::span<const std::string> set) {
  for (const std::string& change : set) {
    const std::size_t equals = change.find('=');
    if (equals == std::string::npos)
      throw Error(fmt::format("--set takes TABLE.ROW.FIELD=VALUE, not {}", inQuotes(change)));
    const std::string path = change.substr(0, equals);
    game.tune(path, parseDocument("--set " + path, change.substr(equals + 1), Syntax::yaml).root);
  }
  return game;
}

std::string levelOrDefault(const std::string& given, const Game& game) {
  if (given.empty() && game.defaultLevel().empty()) throw Error("give a level; the game file names none");
  return given.empty() ? std::filesystem::proximate(game.defaultLevel()).string() : given;
}

std::optional<RunPlan> planOf(const RunOptions& options, const Game& game, Report& report) {
  auto plan = isReplayPath(options.input) ? planOfReplay(options, game, report) : planOfFiles(options, game, report);
  if (plan && options.dropUnknown && plan->start.save != nullptr && plan->start.save->state == nullptr)
    plan->start.save = std::make_shared<Save>(withoutUnknown(*plan->start.save, game, report));
  return plan;
}

std::int64_t stepsToRun(const RunOptions& options, const RunPlan& plan, const Game& game, Step first) {
  if (options.steps) return *options.steps;
  const std::int64_t planned = plan.end ? *plan.end - first : defaultSteps;
  return options.until.empty() || plan.recordedFrom ? planned
                                                    : std::max(planned, defaultSecondsUntil * game.stepRate());
}

std::vector<Seat> seatsForBots(const Game& game, int count, const Script& script) {
  std::array<bool, maxSeats> taken{};
  for (const TimedCommand& timed : script.commands()) {
    if (const auto* join = std::get_if<command::Join>(&timed.command))
      taken.at(static_cast<std::size_t>(join->seat.index)) = true;
  }
  std::vector<Seat> seats;
  for (Seat seat; seat.index < game.seatCount() && std::ssize(seats) < count; ++seat.index) {
    if (!taken.at(static_cast<std::size_t>(seat.index))) seats.push_back(seat);
  }
  if (std::ssize(seats) < count)
    throw Error(fmt::format("--bots asks for {} seats, and only {} are free", count, seats.size()));
  return seats;
}

Bots botsFor(World& world, int count, std::uint64_t seed, const Script& script) {
  Bots bots(world, seed);
  for (const Seat seat : seatsForBots(world.game(), count, script)) bots.add(seat);
  return bots;
}

}  // namespace troupe::detail
