// Replay::verify: playing a replay again, and finding out why it differs.
#include "core/hash.hpp"
#include "io/earlier_names.hpp"
#include "io/replay/column_values.hpp"
#include "io/replay/definition_changes.hpp"
#include "io/replay/replay_data.hpp"
#include "io/script/expectations.hpp"
#include "physics/fingerprint.hpp"
#include "platform/float_mode.hpp"

namespace troupe {
namespace {

using namespace detail;

/// Which of a world's columns is which of a recording's, through any renaming.
class ColumnMatch {
 public:
  struct Pair {
    const State::Entry* now;
    std::size_t recorded;
  };

  ColumnMatch(const ReplayData& data, const StateView& world) : data_(&data), game_(&world.game) {
    std::map<std::string, std::size_t> unmatched;
    for (std::size_t index = 0; index < data.columns.size(); ++index) unmatched[data.columns[index]] = index;
    for (const State::Entry& entry : world.state.entries()) {
      auto found = unmatched.extract(entry.name());
      for (const std::string& earlier : earlierNamesOf(world, entry)) {
        if (!found) found = unmatched.extract(earlier);
      }
      found ? shared_.push_back({&entry, found.mapped()}) : added_.push_back(&entry);
    }
    for (const auto& [name, index] : unmatched) removed_.push_back(index);
  }

  std::vector<Pair> differing(std::span<const std::uint16_t> recorded) const {
    std::vector<Pair> pairs;
    std::ranges::copy_if(shared_, std::back_inserter(pairs),
                         [&](Pair pair) { return differs(pair, recorded) && !differsByNames(pair, recorded); });
    std::ranges::sort(pairs, {}, [](Pair pair) { return pair.now->name(); });
    return pairs;
  }

  /// Those with rows that only one side has, or has under that name. Any of them changes the hash.
  std::vector<std::string> unshared(std::span<const std::uint16_t> recorded) const {
    std::vector<std::string> names;
    for (const State::Entry* entry : added_) {
      if (entry->digest != 0) names.push_back(entry->name());
    }
    for (const std::size_t index : removed_) {
      if (recorded[index] != 0) names.push_back(data_->columns[index]);
    }
    for (const Pair pair : shared_) {
      const bool isRenamed = pair.now->digest != 0 && pair.now->name() != data_->columns[pair.recorded];
      if (isRenamed || (differs(pair, recorded) && differsByNames(pair, recorded))) names.push_back(pair.now->name());
    }
    return names;
  }

 private:
  static bool differs(Pair pair, std::span<const std::uint16_t> recorded) {
    return shortDigest(pair.now->digest) != recorded[pair.recorded];
  }

  bool differsByNames(Pair pair, std::span<const std::uint16_t> recorded) const {
    const auto earlier = earlierDigestsOf(*pair.now, *game_, data_->classes);
    return std::ranges::count(earlier, recorded[pair.recorded], shortDigest) > 0;
  }

  const ReplayData* data_;
  const Game* game_;
  std::vector<Pair> shared_;
  std::vector<const State::Entry*> added_;
  std::vector<std::size_t> removed_;
};

class Verifier {
 public:
  Verifier(const Replay& replay, const Game& game)
      : data_(&replay.data()),
        world_(replay.tuned(game)),
        expectations_(world_, data_->script.expectations(), data_->start.save.get()) {
    world_.setLevelProvider(replay.levelsFor(world_));
    begin(world_, data_->start);
  }

  Verdict run() {
    while (world_.hash() == data_->log.hashes[index_] && advance()) {
    }
    verdict_.step = world_.now();
    verdict_.recorded = data_->log.hashes[index_];
    verdict_.found = world_.hash();
    verdict_.matches = verdict_.recorded == verdict_.found;
    if (!verdict_.matches) {
      listChanges();
      // Another version may make other digests of the same values.
      if (!data_->columns.empty() && data_->simulationVersion == simulationVersion) compareFields();
    } else if (data_->endsInFailure()) {
      data_->script.submitNext(world_);
      world_.step();
      std::ranges::move(expectations_.check(), std::back_inserter(verdict_.unmet));
      verdict_.mended = world_.now();
    }
    verdict_.unchecked = data_->script.expectations().size() - expectations_.checked();
    return std::move(verdict_);
  }

 private:
  /// Checks the expectations of this step, and runs the next if there is one.
  bool advance() {
    std::ranges::move(expectations_.check(), std::back_inserter(verdict_.unmet));
    if (index_ + 1 == data_->log.hashes.size()) return false;
    data_->script.submitNext(world_);
    world_.step();
    ++index_;
    return true;
  }

  void listChanges() {
    verdict_.changes = changesSince(data_->classes, world_.game());
    if (data_->simulationVersion != simulationVersion) {
      verdict_.changes.push_back(
          fmt::format("Troupe's simulation version: {} -> {}", data_->simulationVersion, simulationVersion));
    }
    if (const std::string physics = hashText(physicsFingerprint()); data_->physics != physics) {
      verdict_.changes.push_back(fmt::format("the physics build: {} -> {}", data_->physics, physics));
    }
  }

  void compareFields() {
    const ColumnMatch match(*data_, Internals::of(world_));
    DigestCursor recorded(data_->log, data_->columns.size());
    auto differing = match.differing(recorded.after(index_ + 1));
    verdict_.fields = match.unshared(recorded.after(index_ + 1));
    const bool hasOtherFields = !verdict_.fields.empty();
    for (const ColumnMatch::Pair pair : differing) verdict_.fields.push_back(pair.now->name());
    std::ranges::sort(verdict_.fields);
    verdict_.fields.erase(std::ranges::unique(verdict_.fields).begin(), verdict_.fields.end());

    if (hasOtherFields) {
      while (differing.empty() && advance()) differing = match.differing(recorded.after(index_ + 1));
      verdict_.shared = {world_.now()};
      for (const ColumnMatch::Pair pair : differing) verdict_.shared->fields.push_back(pair.now->name());
    }
    if (!data_->details.empty()) compareValues(differing);
  }

  void compareValues(std::span<const ColumnMatch::Pair> differing) {
    std::vector<std::size_t> columns;
    for (const ColumnMatch::Pair pair : differing) columns.push_back(pair.recorded);
    auto recorded = valuesAt(world_.now(), data_->details, columns, data_->path);
    Differences differences;
    for (const auto [now, column] : differing)
      compareColumn(recorded[column], Internals::of(world_), *now, differences);
    verdict_.differences = std::move(differences.found);
  }

  const ReplayData* data_;
  World world_;
  ExpectationChecker expectations_;
  std::size_t index_ = 0;  ///< Of the recorded hash that the world should have.
  Verdict verdict_;
};

}  // namespace

Verdict Replay::verify(const Game& game) const {
  const StandardFloatMode floatMode;
  return Verifier(*this, game).run();
}

}  // namespace troupe
