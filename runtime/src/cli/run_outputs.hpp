#pragma once

#include <set>
#include <troupe/io/replay.hpp>

#include "cli/commands.hpp"
#include "cli/profile.hpp"
#include "cli/run_plan.hpp"
#include "io/files/output_file.hpp"
#include "io/script/expectations.hpp"

namespace troupe::detail {

/// What `run` makes of each step: its files, its warnings and its expectations. The files are opened before the first
/// step, so that a bad path costs no run. One that fails later is reported, and the others are still completed.
class RunOutputs {
 public:
  RunOutputs(const RunOptions& options, const RunPlan& plan, World& world, Report& report);

  /// These drive the world, so that a recording sees it.
  void begin(const RunStart& start);
  void takeStep();

  /// Checks and writes what the step has done.
  void noteStep();
  bool hasBegun() const { return hasBegun_; }
  bool anyFailed() const { return anyFailed_; }

  /// Puts the files in their places. After a failed step there is no save, and the trace ends with what led to it.
  void finish();
  void finishAfterFailure();

 private:
  template <class Output, class Work>
  void use(std::optional<Output>& output, Work work);
  void reportExpectations();
  void logEvents();
  void checkExpectations();
  void commitLogs();

  const RunOptions* options_;
  const RunPlan* plan_;
  World* world_;
  Report* report_;
  ExpectationChecker expectations_;
  std::optional<Recorder> recorder_;
  std::optional<OutputFile> save_, hashes_, trace_, profileFile_;
  std::optional<Profile> profile_;
  std::set<std::string> neverSeen_;
  bool hasBegun_ = false;
  bool anyFailed_ = false;
};

}  // namespace troupe::detail
