#include "cli/replay_files.hpp"

#include "io/replay_data.hpp"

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
  for (const Problem& loss : restore(world, save, {.dropUnknown = true})) report.warnOf(loss, "dropped");
  return saveOf(world);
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
