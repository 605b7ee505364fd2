#include "cli/trials/run_files.hpp"

#include "io/files/output_file.hpp"
#include "io/level/level_format.hpp"
#include "io/replay/replay_data.hpp"
#include "io/script/command_format.hpp"

namespace troupe::detail {
namespace {

/// With a line for each member, and for each item of a list.
void writeListing(const Value& mapping, const std::filesystem::path& path) {
  std::filesystem::create_directories(path.parent_path());
  OutputFile file(path);
  for (const char* beforeMember = "{"; const Value::Member& member : *mapping.asMap()) {
    file.write(fmt::format("{}\n  {}: ", std::exchange(beforeMember, ","), toJson(member.key)));
    const Value::List* items = member.value.asList();
    if (items == nullptr || items->empty()) {
      file.write(toJson(member.value));
      continue;
    }
    for (const char* beforeItem = "["; const Value& item : *items)
      file.write(fmt::format("{}\n    {}", std::exchange(beforeItem, ","), toJson(item)));
    file.write("\n  ]");
  }
  file.write("\n}\n");
  file.commit();
}

/// Its manifest goes beside it.
void writeLevelFile(Value level, const std::filesystem::path& path) {
  if (level.find("assets") != nullptr) {
    const std::filesystem::path manifest = std::filesystem::path(path).replace_extension(".assets.json");
    writeListing(Value::map({{"format", 1}, {"assets", level["assets"]}}), manifest);
    level["assets"] = manifest.filename().string();
  }
  writeListing(level, path);
}

void writeScriptFile(const FailingRun& run, const std::filesystem::path& path) {
  Value::List commands;
  for (const auto& [step, command] : run.commands) {
    Value& written = commands.emplace_back(toValue(step, command, writtenOutValue));
    if (!std::holds_alternative<command::LoadLevel>(command)) continue;
    const std::string name = fmt::format("loaded-{}.json", commands.size());
    writeLevelFile(std::exchange(written["level"], name), path.parent_path() / name);
  }
  if (run.unmet) {
    commands.push_back(run.unmet->command);
  } else if (run.commands.empty() || run.commands.back().step < run.failure.step) {
    // It expects nothing, and makes the script as long as the run.
    commands.push_back(Value::map({{"step", run.failure.step.value}, {"do", "expect"}, {"globals", Value::map({})}}));
  }
  writeListing(Value::map({{"format", 1}, {"commands", commands}}), path);
}

void writeRequestedLevels(const Replay& replay, const std::filesystem::path& folder, Report& report) {
  for (const auto& [request, level] : replay.data().levels) {
    const std::filesystem::path name = std::filesystem::path(request.second).lexically_normal();
    if (name.empty() || name.has_root_path() || *name.begin() == "..") {
      report.warn(
          fmt::format("the level {} is not written, since it would lie outside {}", request.second, folder.string()));
    } else {
      writeLevelFile(toValue(*level, writtenOutValue), folder / name);
    }
  }
}

}  // namespace

RunOptions writeRunFiles(const FailingRun& run, const Replay& replay, const std::filesystem::path& folder,
                         Report& report) {
  RunOptions options{.script = (folder / "script.json").generic_string()};
  writeScriptFile(run, options.script);
  if (run.start.save != nullptr) {
    options.load = (folder / "save.json").generic_string();
    writeSave(*run.start.save, options.load);
  } else {
    options.input = (folder / "level.json").generic_string();
    writeLevelFile(toValue(*run.start.level, writtenOutValue), options.input);
    if (run.start.seed != 0) options.seed = run.start.seed;
  }
  if (!replay.data().levels.empty()) options.levels = (folder / "levels").generic_string();
  writeRequestedLevels(replay, options.levels, report);
  for (const Value::Member& change : *run.start.tuning) options.set.push_back(change.key + "=" + toJson(change.value));
  return options;
}

}  // namespace troupe::detail
