#include <fmt/ranges.h>

#include "cli/commands.hpp"
#include "cli/replay_files.hpp"
#include "io/level/level_format.hpp"
#include "io/replay/differences.hpp"
#include "io/replay/replay_blocks.hpp"
#include "io/replay/replay_data.hpp"
#include "io/script/command_format.hpp"

namespace troupe::detail {
namespace {

void showDifferences(std::string_view key, std::string_view title, std::span<const Difference> differences,
                     Report& report) {
  report[key] = toValue(differences);
  if (differences.empty()) return;
  report.fail(Status::checkFailed);
  report.say("{}\n{}", title, fmt::join(linesOf(differences, 50), "\n"));
}

std::vector<Difference> differencesOfStarts(const RunStart& a, const RunStart& b) {
  const auto described = [](const RunStart& start) {
    Value value = Value::map({{"tuning", Value::map({})}});
    for (const Value::Member& change : *start.tuning) value["tuning"][change.key] = change.value;
    if (start.save != nullptr) {
      value["save"] = true;
    } else {
      value["seed"] = std::to_string(start.seed);
      value["level"] = toValue(start.level != nullptr ? *start.level : Level{}, summaryValue);
    }
    return value;
  };
  const std::array starts{described(a), described(b)};
  Differences differences;
  differences.compare({}, {}, &starts.front(), &starts.back());
  if (a.save != nullptr && b.save != nullptr)
    std::ranges::move(differencesOfSaves(a.save->content, b.save->content), std::back_inserter(differences.found));
  return std::move(differences.found);
}

void compareCommands(const Script& a, const Script& b, Report& report) {
  const auto at = [](const Script& script, std::size_t index) {
    if (index >= script.commands().size()) return Value();
    return toValue(script.commands()[index].step, script.commands()[index].command, summaryValue);
  };
  for (std::size_t index = 0; index < std::max(a.commands().size(), b.commands().size()); ++index) {
    if (at(a, index) == at(b, index)) continue;
    report.say("the first command that differs:\n  {}\n  {}", toJson(at(a, index)), toJson(at(b, index)));
    report["command"] = Value::map({{"before", at(a, index)}, {"after", at(b, index)}});
    return report.fail(Status::checkFailed);
  }
}

std::vector<std::string> fieldsThatDiffer(const ReplayData& a, const ReplayData& b, Step step) {
  if (a.columns.empty() || b.columns.empty() || a.simulationVersion != b.simulationVersion) return {};
  std::map<std::string, std::array<std::uint16_t, 2>> digests;
  for (const std::size_t side : {0U, 1U}) {
    const ReplayData& data = side == 0 ? a : b;
    DigestCursor cursor(data.log, data.columns.size());
    const auto latest = cursor.after(static_cast<std::size_t>(step - data.firstStep) + 1);
    for (std::size_t column = 0; column < latest.size(); ++column) digests[data.columns[column]][side] = latest[column];
  }
  std::vector<std::string> fields;
  for (const auto& [name, pair] : digests) {
    if (pair[0] != pair[1]) fields.push_back(name);
  }
  return fields;
}

void compareHashes(const Replay& a, const Replay& b, Report& report) {
  const Step last = std::min(a.lastStep(), b.lastStep());
  for (Step step = std::max(a.data().firstStep, b.data().firstStep); step <= last; ++step.value) {
    if (a.data().hashAt(step) == b.data().hashAt(step)) continue;
    const std::vector<std::string> fields = fieldsThatDiffer(a.data(), b.data(), step);
    report.say("the first step that differs is {}{}{}", step.value, fields.empty() ? "" : ", in ",
               fmt::join(fields, ", "));
    report["step"] = step.value;
    report["fields"] = Value::List(fields.begin(), fields.end());
    return report.fail(Status::checkFailed);
  }
  if (a.lastStep() == b.lastStep()) return report.say("no step's hash differs");
  report.say("no step's hash differs, but one ends at step {} and the other at {}", a.lastStep().value,
             b.lastStep().value);
  report["step"] = last.value + 1;
  report.fail(Status::checkFailed);
}

}  // namespace

void diffCommand(const FileOptions& options, Report& report) {
  const std::string& first = options.paths.front();
  const std::string& second = options.paths.back();
  if (isReplayPath(first) != isReplayPath(second)) throw Error("diff takes two saves, or two replays");
  if (!isReplayPath(first)) {
    // To find out what was edited is one of the uses, so the checksums do not count.
    const Save before = readSave(first, {.force = true});
    const auto differences = differencesOfSaves(before.content, readSave(second, {.force = true}).content);
    if (differences.empty()) report.say("the saves are the same");
    return showDifferences("differences", "the saves differ:", differences, report);
  }
  const Replay a = openReplay(first, options.partial, report);
  const Replay b = openReplay(second, options.partial, report);
  showDifferences("start", "they start differently:", differencesOfStarts(a.start(), b.start()), report);
  compareCommands(a.script(), b.script(), report);
  compareHashes(a, b, report);
}

}  // namespace troupe::detail
