#include "cli/replay_files.hpp"

#include <set>
#include <troupe/io/level_file.hpp>

#include "io/item_check.hpp"
#include "io/replay/replay_data.hpp"

namespace troupe::detail {
namespace {

std::vector<std::string> replaysUnder(const std::string& folder) {
  std::vector<std::string> found;
  for (const auto& entry : std::filesystem::recursive_directory_iterator(folder)) {
    if (entry.path().extension() == ".replay" && !entry.is_directory()) found.push_back(entry.path().string());
  }
  if (found.empty()) throw InputError(folder, "the folder has no *.replay files");
  std::ranges::sort(found);
  return found;
}

}  // namespace

std::vector<std::string> replaysAt(std::span<const std::string> paths, Report& report) {
  std::vector<std::string> files;
  for (const std::string& path : paths) {
    const auto add = [&] {
      std::ranges::copy(std::filesystem::is_directory(path) ? replaysUnder(path) : std::vector{path},
                        std::back_inserter(files));
    };
    report.attempt(add, path);
  }
  return files;
}

std::string cutShortWarning(const Replay& replay) {
  return fmt::format("{} is cut short; it is whole up to step {}", replay.data().path, replay.lastStep().value);
}

Replay openReplay(const std::string& path, bool partial, Report& report) {
  Replay replay(path, {partial});
  if (replay.data().cutShort) report.warn(cutShortWarning(replay));
  return replay;
}

Save withoutUnknown(const Save& save, const Game& game, Report& report) {
  World world(game, Role::authority);
  report.warnOf(restore(world, save, {.dropUnknown = true}), "dropped");
  Save today{.content = saveOf(world).content, .levels = save.levels};
  if (const Value* counts = save.content.find("eventCounts")) today.content["eventCounts"] = *counts;
  return today;
}

LevelProvider checkedLevelsIn(const std::filesystem::path& folder, const Game& game, Report& report) {
  return [levels = levelsInFolder(folder, game), &game, &report,
          seen = std::set<std::string>()](const std::string& name) mutable {
    std::shared_ptr<const Level> level = levels(name);
    if (seen.insert(name).second) report.warnOf(undeclaredItems(*level, game));
    return level;
  };
}

LevelProvider levelsToRerun(const Replay& replay, const World& world, LevelProvider otherwise) {
  return [replay, atThatStep = replay.levelsFor(world), otherwise = std::move(otherwise)](const std::string& name) {
    if (std::shared_ptr<const Level> level = atThatStep(name)) return level;
    const auto& recorded = replay.data().levels;
    const auto any = std::ranges::find(recorded, name, [](const auto& entry) { return entry.first.second; });
    return any != recorded.end() ? any->second : otherwise(name);
  };
}

std::vector<std::string> linesOf(std::span<const Difference> differences, std::size_t most) {
  std::vector<std::string> lines;
  for (const Difference& difference : differences.first(std::min(most, differences.size()))) {
    lines.push_back(fmt::format("  {}", difference.text()));
  }
  if (differences.size() > most)
    lines.push_back(fmt::format("  and {} more, which --json lists", differences.size() - most));
  return lines;
}

}  // namespace troupe::detail
