#include "net/client/divergence.hpp"

#include <fmt/format.h>

#include "io/replay/differences.hpp"
#include "net/step_commands.hpp"

namespace troupe::detail {

net::Desync Divergence::report(const Game& game, const Snapshot* own, const Snapshot& servers) const {
  World world(game, Role::authority);
  const auto saved = [&](const Snapshot& snapshot) {
    world.restore(snapshot);
    return saveOf(world);
  };
  net::Desync desync{
      .step = step, .failure = failure, .start = {.save = std::make_shared<Save>(saved(before))}, .lastStep = step - 1};
  for (const std::string& bytes : commands) addCommands(desync, bytes, world);
  if (own != nullptr) {
    desync.differences = differencesOfSaves(saved(servers).content, saved(*own).content);
    desync.comparedAt = world.now();
  }
  return desync;
}

}  // namespace troupe::detail

namespace troupe::net {

std::string Desync::text(std::size_t maxDifferences) const {
  std::string lines = failure.empty() ? fmt::format("step {} had another hash than on the server", step.value)
                                      : fmt::format("what the server could run failed here, in {}", failure);
  if (!comparedAt) return lines;
  if (differences.empty()) return lines + fmt::format(", but by step {} no field differed", comparedAt->value);
  lines += fmt::format("; after step {}, these differed (server -> client):", comparedAt->value);
  for (const Difference& difference : std::span(differences).first(std::min(differences.size(), maxDifferences)))
    lines += "\n  " + difference.text();
  if (differences.size() > maxDifferences) lines += fmt::format("\n  and {} more", differences.size() - maxDifferences);
  return lines;
}

void Desync::writeReplay(const Game& game, const std::filesystem::path& path) const {
  World world(game);
  world.setLevelProvider(detail::providerOf(levels));
  Recorder recorder(world, start, path, {.detail = true});
  try {
    while (world.now() < lastStep) {
      script.submitNext(world);
      recorder.step();
    }
  } catch (const StepError&) {  // NOLINT(bugprone-empty-catch): the replay then leads to the failure.
  }
  recorder.finish();
}

}  // namespace troupe::net
