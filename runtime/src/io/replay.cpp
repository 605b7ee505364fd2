#include <troupe/io/replay.hpp>

#include "core/float_mode.hpp"
#include "io/class_description.hpp"
#include "io/expectations.hpp"
#include "io/replay_data.hpp"
#include "world/simulation.hpp"

namespace troupe {
namespace {

using namespace detail;

/// The columns whose digests are not those that were recorded with the first `hashCount` hashes.
std::vector<std::string> differingFields(const ReplayData& data, std::size_t hashCount, const State& state) {
  if (data.columns.empty()) return {};
  std::map<std::string_view, std::pair<std::uint16_t, std::uint16_t>> digests;
  const std::vector<std::uint16_t> recorded = data.log.digestsAfter(hashCount, data.columns.size());
  for (std::size_t column = 0; column < recorded.size(); ++column)
    digests[data.columns[column]].first = recorded[column];
  for (const State::Entry& entry : state.entries()) digests[entry.name].second = shortDigest(entry);
  std::vector<std::string> fields;
  for (const auto& [name, pair] : digests) {
    if (pair.first != pair.second) fields.emplace_back(name);
  }
  return fields;
}

std::vector<std::string> changesSince(const ReplayData& data, const Game& game) {
  std::vector<std::string> changes = changesBetween(data.classes, settingsOf(game));
  if (data.simulationVersion != simulationVersion) {
    changes.push_back(fmt::format("Troupe's simulation version: {} -> {}", data.simulationVersion, simulationVersion));
  }
  return changes;
}

}  // namespace

Replay::Replay(const std::filesystem::path& path) : data_(std::make_shared<ReplayData>(readReplayData(path))) {}

const RunStart& Replay::start() const { return data_->start; }

const Script& Replay::script() const { return data_->script; }

Step Replay::lastStep() const { return data_->firstStep + std::ssize(data_->log.hashes) - 1; }

LevelProvider Replay::levelsFor(const World& world) const {
  return [data = data_, &timeline = Internals::of(world).timeline](const std::string& name) {
    const auto found = data->levels.find({timeline.now(), name});
    return found != data->levels.end() ? found->second : nullptr;
  };
}

Verdict Replay::verify(const Game& game) const {
  const StandardFloatMode floatMode;
  World world(game);
  world.setLevelProvider(levelsFor(world));
  ExpectationChecker expectations(world, script().expectations());
  begin(world, start());
  Verdict verdict;
  std::size_t index = 0;
  for (const std::vector<std::uint64_t>& hashes = data_->log.hashes;; ++index) {
    verdict = {world.hash() == hashes[index], world.now(), hashes[index], world.hash(), {}, {},
               std::move(verdict.unmet)};
    if (verdict.matches) std::ranges::move(expectations.check(), std::back_inserter(verdict.unmet));
    if (!verdict.matches || index + 1 == hashes.size()) break;
    script().submitNext(world);
    world.step();
  }
  if (!verdict.matches) {
    verdict.fields = differingFields(*data_, index + 1, Internals::of(world).state);
    verdict.changes = changesSince(*data_, game);
  }
  return verdict;
}

}  // namespace troupe
