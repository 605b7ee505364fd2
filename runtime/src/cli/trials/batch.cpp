// `run --seeds`: a match for each seed.
#include <troupe/io/level_file.hpp>

#include "cli/terminal.hpp"
#include "cli/trials/trial_commands.hpp"
#include "cli/trials/trial_pool.hpp"
#include "io/files/output_file.hpp"
#include "io/replay/replay_blocks.hpp"

namespace troupe::detail {
namespace {

constexpr std::int64_t mostFailuresToName = 20;

std::string matches(std::int64_t count) { return fmt::format("{} match{}", count, count == 1 ? "" : "es"); }

/// Writes the lines in the order of their seeds, and counts what they say.
class BatchResults {
 public:
  BatchResults(const BatchOptions& options, Report& report)
      : file_(options.results, OutputFile::Remains::useful), report_(&report), next_(options.seeds->first) {}

  std::int64_t played() const { return played_; }

  void add(std::int64_t seed, TrialResult result) {
    waiting_.emplace(seed, std::move(result));
    for (; waiting_.contains(next_); ++next_) write(next_, waiting_.extract(next_).mapped());
    file_.flush();
  }

  void finish(std::chrono::duration<double> time, bool hasConditions) {
    file_.commit();
    if (warned_ > 0)
      report_->warn(fmt::format("{} had warnings, the first being: {}", matches(warned_), firstWarning_));
    if (unchecked_ > 0)
      report_->warn(fmt::format("{} ended before the script's last expectation", matches(unchecked_)));
    for (const auto& [condition, count] : endings_) {
      report_->say("{} ended with {}", count, condition);
      (*report_)["until"][condition] = count;
    }
    if (hasConditions && unended_ > 0) report_->say("{} met no condition", unended_);
    report_->say("played {} in {:.2f} s, {:.0f} steps a second; {} failed", matches(played_), time.count(),
                 static_cast<double>(steps_) / time.count(), failed_.size());
    (*report_)["matches"] = played_;
    (*report_)["steps"] = steps_;
    (*report_)["seconds"] = time.count();
    (*report_)["failed"] = failed_;
  }

 private:
  void write(std::int64_t seed, TrialResult& result) {
    Value& line = result.line;
    if (line.isNull()) return;
    line.asMap()->insert(line.asMap()->begin(), {"seed", seed});
    file_.write(toJson(line) + '\n');
    ++played_;
    steps_ += *line["step"].toInteger();
    if (line.find("warnings") != nullptr && warned_++ == 0) firstWarning_ = *line["warnings"]["first"].asText();
    unchecked_ += line.find("unchecked") != nullptr ? 1 : 0;
    const std::string* condition = line["until"].asText();
    if (!result.failure) return void(++(condition != nullptr ? endings_[*condition] : unended_));
    failed_.emplace_back(seed);
    report_->fail(result.failure->status());
    if (std::ssize(failed_) > mostFailuresToName) return;
    const std::string* replay = line["replay"].asText();
    report_->error(result.failure->status(), fmt::format("seed {}: {}{}", seed, result.failure->message,
                                                         replay != nullptr ? "; its replay is " + *replay : ""));
  }

  OutputFile file_;
  Report* report_;
  std::map<std::int64_t, TrialResult> waiting_;
  std::int64_t next_;
  std::int64_t played_ = 0;
  std::int64_t steps_ = 0;
  std::int64_t warned_ = 0;
  std::string firstWarning_;
  std::int64_t unchecked_ = 0;
  std::int64_t unended_ = 0;
  std::map<std::string, std::int64_t> endings_;
  Value::List failed_;
};

/// No match pays for a recording unless it fails. It is then played again.
class BatchPlayer {
 public:
  BatchPlayer(Trial match, const BatchOptions& options, Report& report)
      : match_(std::move(match)),
        options_(&options),
        report_(&report),
        results_(options, report),
        pool_(options.jobs) {}

  void play() {
    const auto began = std::chrono::steady_clock::now();
    const std::optional<World> warm = warmUp(matchOf(options_->seeds->first));
    auto [next, last] = *options_->seeds;
    Progress progress(last - next + 1, "matches");
    for (; !pool_.isIdle() || (next <= last && !Interruption::requested()); progress.show(results_.played())) {
      for (; pool_.hasRoom() && next <= last && !Interruption::requested(); ++next) pool_.start(next, matchOf(next));
      if (auto finished = pool_.next()) {
        progress.clear();
        take(finished->key, std::move(finished->result));
      }
    }
    progress.clear();
    results_.finish(std::chrono::steady_clock::now() - began, !match_.until.isNever());
  }

 private:
  Trial matchOf(std::int64_t seed) const {
    Trial match = match_;
    match.plan.start.seed = static_cast<std::uint64_t>(seed);
    return match;
  }

  std::filesystem::path replayOf(std::int64_t seed) const {
    return std::filesystem::path(options_->failures) / fmt::format("seed-{}.replay", seed);
  }

  void take(std::int64_t seed, TrialResult result) {
    if (auto earlier = recording_.extract(seed)) return takeRecorded(seed, std::move(earlier.mapped()), result);
    // A replay cannot hold a run that did not begin.
    if (!result.failure || result.failure->step == Step{}) return results_.add(seed, std::move(result));
    Trial again = matchOf(seed);
    again.replay = replayOf(seed);
    again.known = result.failure;
    again.last = result.failure->step + 1;
    std::error_code ignored;  // The recording will say so.
    std::filesystem::create_directories(options_->failures, ignored);
    recording_.emplace(seed, std::move(result));
    pool_.start(seed, std::move(again));
  }

  void takeRecorded(std::int64_t seed, TrialResult first, const TrialResult& again) {
    if (again.line == first.line) {
      first.line["replay"] = replayOf(seed).generic_string();
    } else if (again.failure) {
      report_->warn(fmt::format("seed {} was not recorded as it failed: {}", seed, again.failure->message));
    } else if (!again.line.isNull()) {
      report_->warn(fmt::format("seed {} did not fail when it was played again; `synctest` finds why", seed));
    }
    results_.add(seed, std::move(first));
  }

  Trial match_;
  const BatchOptions* options_;
  Report* report_;
  BatchResults results_;
  std::map<std::int64_t, TrialResult> recording_;  ///< Those that are being played again.
  TrialPool pool_;
};

}  // namespace

void batchCommand(const Game& untuned, RunOptions options, const BatchOptions& batch, Report& report) {
  report.makeWayFor(batch.results);
  options.input = levelOrDefault(options.input, untuned);
  if (isReplayPath(options.input)) throw Error("a replay has its own commands and seed");
  std::optional<RunPlan> plan = planOf(options, untuned, report);
  if (!plan) return;
  const Game game = withSet(untuned, options.set);
  plan->levelsFor = [levels = levelsInFolder(plan->levelFolder, game)](const World& /*world*/) { return levels; };
  const Trial match{.game = game,
                    .plan = *plan,
                    .last = Step{stepsToRun(options, *plan, game, {})},
                    .bots = options.bots.value_or(0),
                    .until = Until(game, options.until),
                    .recording = {.levelFile = options.input, .scriptFile = scriptToRefresh(options)}};
  seatsForBots(game, match.bots, plan->script);  // It throws now what every match would.

  const Interruption interruption;
  BatchPlayer(match, batch, report).play();
  if (Interruption::requested()) report.error(Status::interrupted, "interrupted; each match that ended has its line");
}

}  // namespace troupe::detail
