#include "cli/trials/trial.hpp"

#include "cli/terminal.hpp"
#include "io/script/expectations.hpp"
#include "io/standing.hpp"
#include "io/trace.hpp"

namespace troupe::detail {
namespace {

Game gameOf(const Trial& trial) {
  Game game = trial.game;
  if (trial.plan.start.tuning) game.retune(*trial.plan.start.tuning);
  game.workers = Workers(game.workers.threads());  // A copy of a process has none of its threads.
  return game;
}

class TrialRun {
 public:
  explicit TrialRun(const Trial& trial) : trial_(&trial), world_(gameOf(trial)), until_(trial.until) {
    world_.setLevelProvider(trial.plan.levelsFor(world_));
    world_.keepEvents(trial.until.needsEvents());
  }

  Value play() {
    Value line;
    try {
      line = playToTheEnd();
    } catch (const StepError& error) {
      line = lineOf({Failure::Kind::step, error.step(), error.what()});
    }
    if (recorder_ && !line.isNull()) recorder_->finish();
    return line;
  }

 private:
  Value playToTheEnd() {
    const RunPlan& plan = trial_->plan;
    Bots bots = botsFor(world_, trial_->bots, plan.start.seed, plan.script);
    ExpectationChecker expectations(world_, plan.script.expectations(), plan.start.save.get());
    start();
    noteStep();
    expectations.check();
    const std::string* met = nullptr;
    while (world_.now() < trial_->last && met == nullptr) {
      if (Interruption::requested()) return {};
      if (isAboutToCrash()) return skipCrash(bots);
      plan.script.submitNext(world_);
      bots.submitNext();
      recorder_ ? recorder_->step() : world_.step();
      noteStep();
      if (const std::vector<std::string> unmet = expectations.check(); !unmet.empty())
        return lineOf({Failure::Kind::expectation, world_.now(), unmet.front()});
      met = until_.metIn(world_);
    }
    return lineOfEnd(met, expectations);
  }

  Value lineOfEnd(const std::string* met, const ExpectationChecker& expectations) {
    Value line = Value::map({{"ok", true}, {"until", met != nullptr ? Value(*met) : Value()}});
    Value standing = standingOf(world_);
    std::ranges::move(*standing.asMap(), std::back_inserter(*line.asMap()));
    if (const std::size_t unchecked = trial_->plan.script.expectations().size() - expectations.checked())
      line["unchecked"] = static_cast<std::int64_t>(unchecked);
    for (const std::string& doubt : expectations.doubts()) warn(doubt);
    for (const std::string& doubt : until_.doubts(world_)) warn(doubt);
    if (warningCount_ > 0) line["warnings"] = Value::map({{"count", warningCount_}, {"first", firstWarning_}});
    return line;
  }

  void start() {
    if (trial_->replay.empty()) return begin(world_, trial_->plan.start);
    RecordOptions options = trial_->recording;
    options.expectations = trial_->plan.script.expectations();
    options.levelFolder = trial_->plan.levelFolder;
    recorder_.emplace(world_, trial_->plan.start, trial_->replay, options);
  }

  /// A bot crashes between steps, and no replay has its code.
  bool botCrashes() const { return trial_->known->message.find("in playBot") != std::string::npos; }

  bool isAboutToCrash() const {
    const std::optional<Failure>& known = trial_->known;
    return known && known->kind == Failure::Kind::crash && world_.now() + (botCrashes() ? 0 : 1) >= known->step;
  }

  Value skipCrash(Bots& bots) {
    if (botCrashes()) return lineOf(*trial_->known);
    std::vector<Command> commands;
    for (const TimedCommand& timed : trial_->plan.script.commands()) {
      if (timed.step == trial_->known->step) commands.push_back(timed.command);
    }
    std::ranges::copy(bots.submitNext(), std::back_inserter(commands));
    recorder_->skipCrash(commands);
    return lineOf(*trial_->known);
  }

  void noteStep() {
    until_.follow(world_);
    for (const Event& warning : world_.warnings()) warn(warningText(world_.now(), warning), warning.count);
  }

  void warn(const std::string& text, std::int64_t count = 1) {
    if (warningCount_ == 0) firstWarning_ = text;
    warningCount_ += count;
  }

  const Trial* trial_;
  World world_;
  Until until_;
  std::optional<Recorder> recorder_;
  std::int64_t warningCount_ = 0;
  std::string firstWarning_;
};

}  // namespace

std::string Trial::play() const {
  try {
    return toJson(TrialRun(*this).play());
  } catch (const std::exception& error) {
    return toJson(lineOf({Failure::Kind::input, {}, error.what()}));
  }
}

TrialResult Trial::playApart() const {
  return TrialResult::of(startApart([this] { return play(); })());
}

std::optional<World> warmUp(const Trial& trial) {
  const Trial first{trial.game, {trial.plan.start, {}, {}, trial.plan.levelsFor}, Step{1}};
  if (first.playApart().failure) return std::nullopt;
  Game alone = trial.game;
  alone.workers = {};
  std::optional<World> world(alone);
  world->setLevelProvider(first.plan.levelsFor(*world));
  begin(*world, first.plan.start);
  world->step();
  return world;
}

}  // namespace troupe::detail
