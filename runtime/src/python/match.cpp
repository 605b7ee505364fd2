#include "python/match.hpp"

#include <troupe/io/json.hpp>
#include <troupe/io/level_file.hpp>

#include "actors/refusal.hpp"
#include "core/hash.hpp"
#include "io/level/level_folder.hpp"
#include "io/script/command_format.hpp"
#include "io/script/until.hpp"
#include "io/standing.hpp"
#include "io/trace.hpp"
#include "platform/float_mode.hpp"
#include "world/state_view.hpp"

namespace troupe::detail {
namespace {

constexpr std::size_t mostKeptWarnings = 20;

}  // namespace

MatchRules::MatchRules(Game untuned, const std::string& tuning, std::filesystem::path ownLevelFile,
                       const std::vector<int>& botSeats)
    : game(std::move(untuned)), levelFile(std::move(ownLevelFile)) {
  game.retune(*fromJson(tuning).asMap());
  if (!levelFile.empty()) {
    level = std::make_shared<Level>(readLevel(levelFile, game));
    levelFile = std::filesystem::absolute(levelFile);  // A program may change its folder.
    levels = levelsInFolder(levelFile.parent_path(), game);
  }
  for (const int seat : botSeats) bots.push_back({seat});
}

std::shared_ptr<const Until> untilOf(const Game& game, std::span<const std::string> conditions) {
  const StandardFloatMode floatMode;
  return std::make_shared<Until>(game, conditions);
}

Match::Match(MatchRules rules, std::uint64_t seed) : rules_(std::move(rules)), world_(rules_.game), bots_(world_) {
  world_.setLevelProvider(rules_.levels);
  restart(seed);
}

void Match::restart(std::uint64_t seed) {
  start_ = {rules_.level, seed};
  queued_.clear();
  bots_ = Bots(world_, seed);
  for (const Seat seat : rules_.bots) bots_.add(seat);
  begin(world_, start_);
  noteWarnings();
}

void Match::loadFile(const std::filesystem::path& path) {
  world_.setLevelProvider(levelsInFolder(std::filesystem::absolute(loadSave(world_, path)), rules_.game));
  start_.level = nullptr;
}

void Match::loadContent(const std::string& content, const std::filesystem::path& levels) {
  troupe::restore(world_, {.content = fromJson(content)});
  world_.setLevelProvider(levelsInFolder(levels, rules_.game));
  start_.level = nullptr;
}

std::int64_t Match::schedule(const std::string& command) {
  const StandardFloatMode floatMode;
  Value value = fromJson(command);
  if (value.asMap() != nullptr && value.find("step") == nullptr) value["step"] = world_.now().value + 1;
  if (const Value* verb = value.find("do"); verb != nullptr && *verb == Value("expect"))
    refuse("a world takes no expect; look at it after the step");
  Diagnostics diagnostics;
  const auto resolve = [&](const Entry& level) {
    const auto name = ValueReader(diagnostics).name(level);
    return name ? Internals::levelProvider(world_)(std::string(*name)) : nullptr;
  };
  std::optional<TimedCommand> timed = commandFromValue(value, resolve, diagnostics);
  diagnostics.throwIfAny();
  if (timed->step <= world_.now())
    refuse("step {} is over, since the world is at {}", timed->step.value, world_.now().value);
  return queued_.emplace(timed->step, std::move(timed->command))->first.value;
}

std::optional<std::string> Match::step(std::int64_t count, const Until& until, const IsStopped& isStopped,
                                       Value::List* trace) {
  world_.keepEvents(trace != nullptr || until.needsEvents());
  for (; count > 0 && !isStopped(); --count) {
    while (!queued_.empty() && queued_.begin()->first == world_.now() + 1)
      world_.submit(std::move(queued_.extract(queued_.begin()).mapped()));
    bots_.submitNext();
    recorder_ ? recorder_->step() : world_.step();
    noteWarnings();
    for (const Event& happened : trace != nullptr ? world_.events() : std::span<const Event>())
      trace->push_back(traceLine(world_.now(), happened));
    if (const std::string* met = until.metIn(world_)) return *met;
  }
  return std::nullopt;
}

void Match::noteWarnings() {
  for (const Event& warning : world_.warnings()) {
    if (warnings_.size() < mostKeptWarnings) warnings_.push_back(warningText(world_.now(), warning));
  }
}

Match::Moment Match::moment() {
  Moment taken{{}, Bots(world_, bots_), this};
  world_.snapshot(taken.state);
  return taken;
}

void Match::restore(const Moment& moment) {
  world_.restore(moment.state);
  bots_ = Bots(world_, moment.bots);
  queued_.clear();
  start_.level = nullptr;
}

void Match::record(const std::filesystem::path& path) {
  if (recorder_) throw Error("the world is being recorded already");
  if (start_.level != nullptr && world_.now() == Step{}) {
    recorder_.emplace(world_, start_, path, RecordOptions{.levelFile = rules_.levelFile});
  } else {
    recorder_.emplace(world_, RunStart{.save = std::make_shared<Save>(saveOf(world_))}, path);
  }
}

void Match::finishRecording() { std::exchange(recorder_, std::nullopt).value().finish(); }

std::string Match::hash() const { return hashText(world_.hash()); }

std::string Match::standing() const {
  Internals::requireWhole(world_);
  const StandardFloatMode floatMode;
  return toJson(standingOf(world_));
}

std::string Match::content() const {
  const StandardFloatMode floatMode;
  return toJson(saveOf(world_).content);
}

std::filesystem::path Match::levelFolder() const { return folderOf(Internals::levelProvider(world_)); }

}  // namespace troupe::detail
