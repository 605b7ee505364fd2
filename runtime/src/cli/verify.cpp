#include <fmt/ranges.h>

#include <atomic>
#include <future>

#include "cli/commands.hpp"
#include "cli/junit.hpp"
#include "cli/replay_files.hpp"
#include "cli/terminal.hpp"
#include "core/hash.hpp"
#include "io/files/output_file.hpp"
#include "io/replay/differences.hpp"
#include "io/replay/replay_blocks.hpp"
#include "io/replay/replay_data.hpp"
#include "platform/system.hpp"

namespace troupe::detail {
namespace {

/// What a thread finds out about one replay.
struct Checked {
  Verdict verdict;
  std::vector<std::string> warnings;
  bool compact = false;
  double seconds = 0;
};

Checked checkReplayFile(const Game& game, const std::string& file, bool partial) {
  const auto began = std::chrono::steady_clock::now();
  const Replay replay(file, {partial});
  Checked checked{replay.verify(game), {}, replay.data().columns.empty()};
  if (replay.data().cutShort) checked.warnings.push_back(cutShortWarning(replay));
  for (const std::filesystem::path& source : replay.changedSources(game)) {
    checked.warnings.push_back(fmt::format(
        "{} has changed since {} was recorded from it; `rebase --refresh` takes that in", source.string(), file));
  }
  checked.seconds = std::chrono::duration<double>(std::chrono::steady_clock::now() - began).count();
  return checked;
}

/// What is wrong, as far as the replay can tell.
std::vector<std::string> diagnosisOf(const std::string& file, const Checked& checked) {
  const Verdict& verdict = checked.verdict;
  std::vector<std::string> lines;
  lines.reserve(verdict.unmet.size());
  for (const std::string& unmet : verdict.unmet) lines.push_back(fmt::format("{}: {}", file, unmet));
  if (verdict.matches) return lines;

  lines.push_back(fmt::format("{}: differs at step {}: the hash was {} and is now {}", file, verdict.step.value,
                              hashText(verdict.recorded), hashText(verdict.found)));
  if (!verdict.fields.empty())
    lines.push_back(fmt::format("  fields that differ: {}", fmt::join(verdict.fields, ", ")));
  if (checked.compact) lines.emplace_back("  it was recorded with --compact, so it cannot name the fields");
  if (const auto& shared = verdict.shared) {
    const std::string outcome = shared->fields.empty() ? fmt::format("agree to the end, at step {}", shared->step.value)
                                                       : fmt::format("first differ at step {}: {}", shared->step.value,
                                                                     fmt::join(shared->fields, ", "));
    lines.push_back(fmt::format("  fields were added, removed or renamed; those in both versions {}", outcome));
  }
  std::ranges::move(linesOf(verdict.differences, 10), std::back_inserter(lines));
  for (const std::string& change : verdict.changes)
    lines.push_back(fmt::format("  changed since the recording: {}", change));
  if (verdict.changes.empty()) {
    lines.emplace_back(
        "  no definition has changed, nor has Troupe's simulation or physics, so look at the C++; "
        "`synctest` finds state that is kept outside fields");
  }
  return lines;
}

Value resultOf(const std::string& file, const Verdict& verdict) {
  const auto list = [](const std::vector<std::string>& texts) { return Value::List(texts.begin(), texts.end()); };
  Value result = Value::map({{"file", file},
                             {"matches", verdict.matches},
                             {"step", verdict.step.value},
                             {"hash", hashText(verdict.found)},
                             {"unmet", list(verdict.unmet)},
                             {"unchecked", static_cast<std::int64_t>(verdict.unchecked)}});
  if (verdict.mended) result["mended"] = verdict.mended->value;
  if (verdict.matches) return result;
  result["recordedHash"] = hashText(verdict.recorded);
  result["fields"] = list(verdict.fields);
  result["changes"] = list(verdict.changes);
  result["differences"] = toValue(verdict.differences);
  if (const auto& shared = verdict.shared) {
    result["shared"] =
        Value::map({{"agree", shared->fields.empty()}, {"step", shared->step.value}, {"fields", list(shared->fields)}});
  }
  return result;
}

TestCase reportOn(const std::string& file, const std::shared_future<Checked>& outcome, Report& report) {
  TestCase test{file};
  if (!report.attempt([&] { test.seconds = outcome.get().seconds; }, file))
    return {file, TestCase::Outcome::error, report.lastFailure()};

  const Checked& checked = outcome.get();
  for (const std::string& warning : checked.warnings) report.warn(warning);
  report["replays"].asList()->push_back(resultOf(file, checked.verdict));
  test.text = fmt::format("{}", fmt::join(diagnosisOf(file, checked), "\n"));
  if (test.text.empty()) {
    report.say("{}: verified to step {}, hash {}", file, checked.verdict.step.value, hashText(checked.verdict.found));
    if (const auto& mended = checked.verdict.mended)
      report.say("  step {} failed in the recording, and no longer does; `rebase` records that", mended->value);
    if (checked.verdict.unchecked > 0)
      report.say("  {} of its expectations reach outside it", checked.verdict.unchecked);
  } else {
    report.say("{}", test.text);
    report.fail(Status::checkFailed);
    test.outcome = TestCase::Outcome::failed;
  }
  return test;
}

}  // namespace

std::size_t jobsAtOnce(std::optional<int> jobs) {
  return jobs.value_or(0) > 0 && usefulThreads() > 0 ? *jobs : usefulThreads();
}

void verifyCommand(const Game& game, const FileOptions& options, Report& report) {
  report["replays"] = Value::list({});
  std::optional<OutputFile> junit;
  if (isReplayPath(options.junit)) throw Error(fmt::format("--junit would write over the replay {}", options.junit));
  report.makeWayFor(options.junit);
  if (!options.junit.empty()) junit.emplace(options.junit);

  const std::vector<std::string> files = replaysAt(options.paths, report);
  std::vector<std::packaged_task<Checked()>> tasks;
  std::vector<std::shared_future<Checked>> outcomes;
  for (const std::string& file : files) {
    tasks.emplace_back([&] { return checkReplayFile(game, file, options.partial); });
    outcomes.emplace_back(tasks.back().get_future());
  }
  std::atomic<std::size_t> next = 0;
  const auto work = [&] {
    for (std::size_t index = next++; index < tasks.size(); index = next++) tasks[index]();
  };
  std::vector<std::future<void>> workers(std::min(jobsAtOnce(options.jobs), files.size()));
  for (std::future<void>& worker : workers) worker = std::async(std::launch::async, work);

  // In the order given, whichever ends first.
  std::vector<TestCase> cases;
  Progress progress(std::ssize(files), "replays");
  for (std::size_t index = 0; index < files.size(); ++index) {
    if (workers.empty()) tasks[index]();
    while (outcomes[index].wait_for(std::chrono::milliseconds(100)) != std::future_status::ready)
      progress.show(std::ssize(cases));
    progress.clear();
    cases.push_back(reportOn(files[index], outcomes[index], report));
  }
  if (!junit) return;
  junit->write(junitXml(game.name(), cases));
  junit->commit();
}

}  // namespace troupe::detail
