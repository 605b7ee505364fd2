#include <troupe/io/replay.hpp>

#include "cli/commands.hpp"
#include "core/hash.hpp"
#include "io/replay_blocks.hpp"

namespace troupe::detail {
namespace {

namespace fs = std::filesystem;

/// The file itself, or the replays anywhere under a folder, in order.
std::vector<fs::path> replaysAt(const fs::path& path) {
  if (!fs::is_directory(path)) return {path};
  std::vector<fs::path> found;
  for (const fs::directory_entry& entry : fs::recursive_directory_iterator(path)) {
    if (isReplayPath(entry.path()) && !entry.is_directory()) found.push_back(entry.path());
  }
  if (found.empty()) throw InputError(path.string(), "the folder has no *.replay files");
  std::ranges::sort(found);
  return found;
}

void explain(const std::string& file, const Verdict& verdict, Report& report) {
  report.fail(Status::checkFailed);
  report.say("{}: differs at step {}: the hash was {} and is now {}", file, verdict.step.value,
             hashText(verdict.recorded), hashText(verdict.found));
  if (!verdict.fields.empty()) report.say("  fields that differ: {}", fmt::join(verdict.fields, ", "));
  for (const std::string& change : verdict.changes) report.say("  changed since the recording: {}", change);
  if (verdict.changes.empty())
    report.say("  no default or setting has changed, so look at the C++ and how it is built");
}

void verifyOne(const Game& game, const std::string& file, Report& report) {
  const Verdict verdict = Replay(file).verify(game);
  Value result = Value::map(
      {{"file", file}, {"matches", verdict.matches}, {"step", verdict.step.value}, {"hash", hashText(verdict.found)}});
  result["unmet"] = Value::List(verdict.unmet.begin(), verdict.unmet.end());
  for (const std::string& unmet : verdict.unmet) report.say("{}: {}", file, unmet);
  if (!verdict.unmet.empty()) report.fail(Status::checkFailed);
  if (verdict.matches && verdict.unmet.empty()) {
    report.say("{}: verified to step {}, hash {}", file, verdict.step.value, hashText(verdict.found));
  } else if (!verdict.matches) {
    explain(file, verdict, report);
    result["recordedHash"] = hashText(verdict.recorded);
    result["fields"] = Value::List(verdict.fields.begin(), verdict.fields.end());
    result["changes"] = Value::List(verdict.changes.begin(), verdict.changes.end());
  }
  report["replays"].asList()->push_back(std::move(result));
}

}  // namespace

void verifyCommand(const Game& game, const std::vector<std::string>& paths, Report& report) {
  report["replays"] = Value::list({});
  for (const std::string& path : paths) {
    std::vector<fs::path> files;
    report.attempt([&] { files = replaysAt(path); }, path);
    for (const fs::path& file : files) report.attempt([&] { verifyOne(game, file.string(), report); }, file.string());
  }
}

}  // namespace troupe::detail
