#include "cli/run_outputs.hpp"

#include "cli/outputs.hpp"
#include "core/text.hpp"
#include "io/files/input_files.hpp"
#include "io/files/output_file.hpp"
#include "io/replay/replay_blocks.hpp"
#include "io/save/save_format.hpp"
#include "io/trace.hpp"

namespace troupe::detail {

RunOutputs::RunOutputs(const RunOptions& options, const RunPlan& plan, World& world, Report& report)
    : options_(&options),
      plan_(&plan),
      world_(&world),
      report_(&report),
      expectations_(world, plan.script.expectations(), plan.start.save.get()),
      neverSeen_(options.watch.begin(), options.watch.end()) {
  refuseSharedOutputs({{"--record", options.record},
                       {"--save", options.save},
                       {"--hashes", options.hashes},
                       {"--trace", options.trace},
                       {"--profile", options.profile}});
  // A save may take the place of the one that it continues.
  if (Destination(options.load) == Destination(options.save)) InputFiles::release(options.load);
  if (!options.save.empty()) save_.emplace(options.save);
  if (!options.hashes.empty()) hashes_.emplace(options.hashes);
  if (!options.trace.empty()) trace_.emplace(options.trace);
  if (!options.profile.empty()) profileFile_.emplace(options.profile);
  if (trace_) world.keepEvents(true);
  if (save_) expectations_.countEvents();
}

/// Calls `work(output)` if there is that output. If it cannot be written, there no longer is.
template <class Output, class Work>
void RunOutputs::use(std::optional<Output>& output, Work work) {
  try {
    if (output) work(*output);
  } catch (const StepError&) {
    throw;
  } catch (const Error& failure) {
    report_->error(Status::badInput, failure.what());
    output.reset();
    anyFailed_ = true;
  }
}

void RunOutputs::begin(const RunStart& start) {
  if (options_->record.empty()) {
    troupe::begin(*world_, start);
  } else {
    const RecordOptions how{.compact = options_->compact,
                            .expectations = plan_->script.expectations(),
                            .detail = options_->detail,
                            .levelFile = plan_->recordedFrom ? "" : options_->input,
                            .scriptFile = scriptToRefresh(*options_),
                            .recordedFrom = plan_->recordedFrom ? &*plan_->recordedFrom : nullptr,
                            .levelFolder = plan_->levelFolder};
    recorder_.emplace(*world_, start, options_->record, how);
  }
  hasBegun_ = true;
  if (profileFile_) profile_.emplace(*world_);
  logEvents();
  checkExpectations();
}

void RunOutputs::takeStep() {
  recorder_ ? use(recorder_, [](Recorder& recorder) { recorder.step(); }) : world_->step();
}

void RunOutputs::noteStep() {
  logEvents();
  checkExpectations();
  use(hashes_, [&](OutputFile& file) { file.write(hashLine(world_->now(), world_->hash())); });
  use(trace_, [&](OutputFile& file) {
    for (const std::string& label : options_->watch) {
      if (traceActor(*world_, label, file)) neverSeen_.erase(label);
    }
  });
}

void RunOutputs::logEvents() {
  for (const Event& warning : world_->warnings()) report_->warn(warningText(world_->now(), warning));
  use(trace_, [&](OutputFile& file) { traceEvents(*world_, file); });
}

void RunOutputs::checkExpectations() {
  for (const std::string& unmet : expectations_.check()) report_->error(Status::checkFailed, unmet);
}

void RunOutputs::commitLogs() {
  use(recorder_, [](Recorder& recorder) { recorder.finish(); });
  use(hashes_, [](OutputFile& file) { file.commit(); });
  use(trace_, [](OutputFile& file) { file.commit(); });
  use(profileFile_, [&](OutputFile& file) {
    if (!profile_) return;
    profile_->finish(file, *report_);
    file.commit();
  });
}

void RunOutputs::reportExpectations() {
  for (const std::string& doubt : expectations_.doubts()) report_->warn(doubt);
  const std::size_t total = plan_->script.expectations().size();
  if (total == 0) return;
  const std::size_t checked = expectations_.checked();
  if (expectations_.failed() > 0) {
    report_->say("{} of {} expectations failed{}", expectations_.failed(), total,
                 checked < total ? fmt::format(", and {} reach outside this run", total - checked) : "");
  } else {
    report_->say("checked {} of {} expectations{}", checked, total,
                 checked < total ? "; the others reach outside this run" : "");
  }
  (*report_)["expectationsChecked"] = static_cast<std::int64_t>(checked);
  (*report_)["expectationsFailed"] = static_cast<std::int64_t>(expectations_.failed());
}

void RunOutputs::finish() {
  commitLogs();
  use(save_, [&](OutputFile& file) {
    Save save{.content = saveOutlineOf(*world_, packedValue), .levels = plan_->levelFolder};
    if (expectations_.counts().areWhole()) save.content["eventCounts"] = expectations_.counts().toValue();
    writeSave(save, longListsOf(*world_, save.content), file);
    file.commit();
  });
  reportExpectations();
  for (const std::string& label : neverSeen_)
    report_->warn(fmt::format("there never was an actor {} to watch", inQuotes(label)));
}

void RunOutputs::finishAfterFailure() {
  logEvents();
  commitLogs();
}

}  // namespace troupe::detail
