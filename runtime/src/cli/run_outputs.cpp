#include "cli/run_outputs.hpp"

#include "core/hash.hpp"
#include "core/text.hpp"
#include "io/replay_blocks.hpp"
#include "io/save_format.hpp"
#include "io/trace.hpp"

namespace troupe::detail {
namespace {

namespace fs = std::filesystem;

/// One output would replace another, or the level or script that the run came from.
void refuseSharedPaths(const RunOptions& options) {
  std::vector<std::pair<std::string_view, fs::path>> files;
  const auto add = [&](std::string_view role, const std::string& path) {
    std::error_code ignored;
    if (path.empty() || fs::is_other(path, ignored)) return;
    const fs::path file = path == "-" ? fs::path(path) : fs::weakly_canonical(fs::absolute(path), ignored);
    for (const auto& [otherRole, other] : files) {
      // A save may take the place of the one that it continues, and a replay of the one that it plays.
      const bool renews = (otherRole == "--load" && role == "--save") ||
                          (otherRole == "the input" && role == "--record" && file.extension() == ".replay");
      if (other == file && !renews) throw Error(fmt::format("{} and {} are the same file, {}", otherRole, role, path));
    }
    files.emplace_back(role, file);
  };
  add("the input", options.input);
  add("--load", options.load);
  add("--script", options.script);
  add("--record", options.record);
  add("--save", options.save);
  add("--hashes", options.hashes);
  add("--trace", options.trace);
  add("--profile", options.profile);
}

}  // namespace

RunOutputs::RunOutputs(const RunOptions& options, const Script& script, World& world, Report& report)
    : options_(&options),
      script_(&script),
      world_(&world),
      report_(&report),
      expectations_(world, script.expectations()),
      neverSeen_(options.watch.begin(), options.watch.end()) {
  refuseSharedPaths(options);
  if (!options.save.empty()) save_.emplace(options.save);
  if (!options.hashes.empty()) hashes_.emplace(options.hashes);
  if (!options.trace.empty()) trace_.emplace(options.trace);
  if (!options.profile.empty()) profileFile_.emplace(options.profile);
  if (trace_) world.keepEvents(true);
}

void RunOutputs::begin(const RunStart& start) {
  if (options_->record.empty()) {
    troupe::begin(*world_, start);
  } else {
    const RecordOptions how{options_->compact, script_->expectations(), options_->detail,
                            isReplayPath(options_->input) ? "" : options_->input, options_->script};
    recorder_.emplace(*world_, start, options_->record, how);
  }
  if (profileFile_) profile_.emplace(*world_);
  logEvents();
  checkExpectations();
}

void RunOutputs::step() {
  recorder_ ? recorder_->step() : world_->step();
  logEvents();
  checkExpectations();
  if (hashes_) hashes_->write(fmt::format("{} {}\n", world_->now().value, hashText(world_->hash())));
  for (const std::string& label : options_->watch) {
    if (traceActor(*world_, label, *trace_)) neverSeen_.erase(label);
  }
}

void RunOutputs::logEvents() {
  for (const Event& warning : world_->warnings()) {
    report_->warn(fmt::format("step {}: {}: {}", world_->now().value, warning.kind, warning.reason));
  }
  if (trace_) traceEvents(*world_, *trace_);
}

void RunOutputs::checkExpectations() {
  for (const std::string& unmet : expectations_.check()) report_->error(Status::checkFailed, unmet);
}

void RunOutputs::commitLogs() {
  if (recorder_) recorder_->finish();
  if (hashes_) hashes_->commit();
  if (trace_) trace_->commit();
  if (profile_ && profileFile_) {
    profile_->finish(*profileFile_, *report_);
    profileFile_->commit();
  }
}

void RunOutputs::finish() {
  if (const std::size_t total = script_->expectations().size(); total > 0) {
    report_->say("checked {} of {} expectations{}", expectations_.checked(), total,
                 expectations_.checked() < total ? "; the others reach outside this run" : "");
    (*report_)["expectationsChecked"] = static_cast<std::int64_t>(expectations_.checked());
  }
  for (const std::string& doubt : expectations_.doubts()) report_->warn(doubt);
  for (const std::string& label : neverSeen_)
    report_->warn(fmt::format("there never was an actor {} to watch", inQuotes(label)));
  commitLogs();
  if (!save_) return;
  writeSave(saveOf(*world_), *save_);
  save_->commit();
}

void RunOutputs::finishAfterFailure() {
  logEvents();
  commitLogs();
}

}  // namespace troupe::detail
