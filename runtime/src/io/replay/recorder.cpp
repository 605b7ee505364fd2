#include <troupe/io/replay.hpp>

#include "core/hash.hpp"
#include "intake/packed/packed_commands.hpp"
#include "io/class_description.hpp"
#include "io/level/level_format.hpp"
#include "io/level/manifest.hpp"
#include "io/replay/column_values.hpp"
#include "io/replay/hash_log.hpp"
#include "io/replay/replay_blocks.hpp"
#include "io/replay/replay_colliders.hpp"
#include "io/replay/replay_data.hpp"
#include "io/replay/replay_sources.hpp"
#include "io/save/save_format.hpp"
#include "io/script/command_format.hpp"
#include "physics/fingerprint.hpp"
#include "platform/float_mode.hpp"
#include "world/state_view.hpp"

namespace troupe {
namespace detail {
namespace {

/// Whether writing the value as JSON could turn a fault into something that is accepted: a NaN into null, a number that
/// is nearly whole into a whole one, or stray bytes into U+FFFD.
bool isMendedByJson(const Value& value) {
  if (const auto* real = value.asReal()) {
    return !std::isfinite(real->wide) ||
           (std::floor(real->wide) != real->wide && std::floor(real->narrow) == real->narrow);
  }
  if (const auto* text = value.asText()) return validUtf8Length(*text) != text->size();
  if (const auto* items = value.asList()) return std::ranges::any_of(*items, isMendedByJson);
  return value.asMap() != nullptr && std::ranges::any_of(*value.asMap(), isMendedByJson, &Value::Member::value);
}

/// A list, since a path may come twice.
Value tuningValue(const Value::Map& tuning) {
  Value::List changes;
  for (const Value::Member& change : tuning)
    changes.push_back(Value::map({{"path", change.key}, {"value", change.value}}));
  return changes;
}

bool hasFaultyCollider(const Level& level) {
  const auto isFaulty = [](const Asset& asset) { return asset.collider && !faultOf(*asset.collider).empty(); };
  return level.assets && std::ranges::any_of(*level.assets, isFaulty);
}

/// Whether a command that the world refused can be read again, to be refused again. A host can submit one that cannot.
bool readsBack(Step step, const Command& command) {
  const auto* load = std::get_if<command::LoadLevel>(&command);
  if (load != nullptr && (load->level == nullptr || hasFaultyCollider(*load->level))) return false;
  const Value written = toValue(step, command, summaryValue);
  if (isMendedByJson(written)) return false;
  Diagnostics diagnostics;
  const auto anyCollider = [](const Entry& /*collider*/, const Mention& /*src*/) { return Collider{}; };
  const auto assets = [&](const Entry& list) { return assetsFromValue(list, anyCollider, diagnostics); };
  const auto resolve = [&](const Entry& level) {
    return std::make_shared<Level>(levelFromValue(level.value, assets, diagnostics));
  };
  try {
    const Document document = parseDocument({}, toJson(written), Syntax::json);
    return commandFromValue(document.root, resolve, diagnostics) && diagnostics.ok();
  } catch (const InputError&) {
    return false;
  }
}

}  // namespace

class Recording {
 public:
  Recording(World& world, const RunStart& start, const std::filesystem::path& path, const RecordOptions& options)
      : world_(&world), blocks_(path) {
    const StandardFloatMode floatMode;
    if (options.compact && options.detail) throw Error("a replay cannot be both compact and detailed");
    begin(world, start);
    Value::List columns;
    if (!options.compact) {
      for (const State::Entry& entry : Internals::of(world).state.entries()) columns.emplace_back(entry.name());
    }
    digests_.assign(columns.size(), 0);
    tableDigests_.resize(options.compact ? 0 : Internals::of(world).state.digests().size());
    if (options.detail) details_.emplace();
    if (!options.compact) keyframes_.emplace(world);
    Value header = Value::map({{"game", world.game().name()},
                               {"simulationVersion", simulationVersion},
                               {"physics", hashText(physicsFingerprint())},
                               {"sources", sourcesValue(blocks_.file(), start, options, world)},
                               {"step", world.now().value},
                               {"seed", static_cast<std::int64_t>(start.seed)},
                               {"classes", settingsOf(world.game())},
                               {"columns", std::move(columns)},
                               {"expectations", Value::list({})}});
    for (const Expectation& expectation : options.expectations)
      header["expectations"].asList()->push_back(expectation.command);
    if (!world.game().tuning().empty()) header["tuning"] = tuningValue(world.game().tuning());
    first_ = world.now();
    if (start.save != nullptr) {
      header["save"] = saveContentOf(world, writeCollider_);
      if (const Value* counts = start.save->content.find("eventCounts")) header["save"]["eventCounts"] = *counts;
    }
    if (start.save == nullptr && start.level != nullptr) header["level"] = toValue(*start.level, writeCollider_);
    blocks_.write(BlockKind::start, toJson(header));
    logHash();
    flush();
  }

  void step(bool rerun) {
    const StandardFloatMode floatMode;
    Internals::requireWhole(*world_);
    if (!followWorld()) {
      throw Error("the world was changed outside the recording; while it is recorded, change it only by commands");
    }
    try {
      rerun ? world_->rerunStep() : world_->step();
    } catch (const StepError&) {
      failedIn_ = world_->now();
      logInput();  // So that the replay leads to the failure.
      throw;
    }
    logInput();
    logHash();
    const bool needsKeyframe = keyframes_ && keyframes_->isDue();
    if (std::ssize(log_.hashes) >= world_->stepRate() || detailLines_.size() > maxPendingDetails || needsKeyframe)
      flush();
    if (needsKeyframe) keyframes_->write(blocks_);
  }

  void skipCrash(std::span<const Command> commands) {
    failedIn_ = world_->now() + 1;
    for (const Command& command : commands) commands_.push_back(toValue(*failedIn_, command, writeCollider_));
    flush();
  }

  /// Writes all that is pending, so that only the end is missing.
  BlockWriter& settle() {
    const StandardFloatMode floatMode;
    if (Internals::isWhole(*world_)) followWorld();
    flush();
    return blocks_;
  }

 private:
  static constexpr std::size_t maxPendingDetails = std::size_t{1} << 24U;

  /// Drops what was recorded after the step that the world is at. Returns false if this run never had that state.
  bool followWorld() {
    const Step now = world_->now();
    const auto kept = static_cast<std::size_t>(now - first_) + 1;
    if (now < first_ || kept > hashes_.size() || hashes_[kept - 1] != world_->hash()) return false;
    failedIn_.reset();
    for (Value::List* input : {&commands_, &levels_}) {
      while (!input->empty() && input->back().find("step")->toInteger() > now.value) input->pop_back();
    }
    if (kept == hashes_.size()) return true;
    const std::size_t written = hashes_.size() - log_.hashes.size();
    if (kept < written) blocks_.write(BlockKind::rewind, toJson(Value::map({{"step", now.value}})));
    log_.truncate(std::max(kept, written) - written);
    hashes_.resize(kept);
    std::ranges::fill(digests_, std::nullopt);
    std::ranges::fill(tableDigests_, std::nullopt);
    if (details_) details_->restart();
    if (keyframes_) keyframes_->rewound();
    return true;
  }

  void logInput() {
    const StepInput& input = Internals::lastInput(*world_);
    const Step step = world_->now();
    for (const auto& [name, level] : input.levels) {
      if (failedIn_ && !readsBack(step, command::LoadLevel{level})) continue;
      levels_.push_back(Value::map({{"step", step.value}, {"name", name}, {"level", toValue(*level, writeCollider_)}}));
    }
    // One more than were carried out, if the step failed in it.
    for (std::size_t i = 0; i < std::min(input.commands.size(), input.refused.size() + 1); ++i) {
      const bool accepted = i < input.refused.size() && !input.refused[i];
      if (accepted || readsBack(step, input.commands[i]))
        commands_.push_back(toValue(step, input.commands[i], writeCollider_));
    }
    const InputFormat& format = Internals::of(*world_).inputs;
    for (ByteReader in(input.packed, "the packed input"); !in.atEnd();) {
      const Seat seat{static_cast<int>(in.count(maxSeats))};
      commands_.push_back(toValue(step, commandFor(seat, format.read(in), format, world_->game()), writeCollider_));
    }
  }

  void logHash() {
    log_.hashes.push_back(hashes_.emplace_back(world_->hash()));
    log_.changeCounts.push_back(0);
    const State& state = Internals::of(*world_).state;
    for (std::size_t index = 0; index < tableDigests_.size(); ++index) {
      const State::Digested& table = state.digests()[index];
      if (std::exchange(tableDigests_[index], table.digest) == table.digest) continue;
      for (std::size_t column = table.first; column < table.first + table.count; ++column) logDigest(column, state);
    }
    if (details_) detailLines_ += details_->lineFor(Internals::of(*world_));
  }

  void logDigest(std::size_t column, const State& state) {
    const std::uint16_t digest = shortDigest(state.entries()[column].digest);
    if (std::exchange(digests_[column], digest) == digest) return;
    ++log_.changeCounts.back();
    log_.columns.push_back(static_cast<std::uint32_t>(column));
    log_.digests.push_back(digest);
  }

  void flush() {
    if (!commands_.empty() || !levels_.empty() || failedIn_) {
      Value input;
      input["levels"] = std::exchange(levels_, {});
      input["commands"] = std::exchange(commands_, {});
      if (failedIn_) input["failedIn"] = failedIn_->value;
      blocks_.write(BlockKind::input, toJson(input));
    }
    if (!detailLines_.empty()) blocks_.write(BlockKind::details, std::exchange(detailLines_, {}));
    const auto [changes, hashes] = log_.pack();
    blocks_.write(BlockKind::hashes, changes, hashes);
    log_.truncate(0);
    blocks_.flush();
  }

  World* world_;
  BlockWriter blocks_;
  WriteCollider writeCollider_ = collidersAsBlocks(blocks_);
  Step first_;
  std::optional<Step> failedIn_;
  std::vector<std::uint64_t> hashes_;                       ///< Of every step from the first.
  std::vector<std::optional<std::uint16_t>> digests_;       ///< The latest of each column, unless it was rewound since.
  std::vector<std::optional<std::uint64_t>> tableDigests_;  ///< Likewise.
  std::optional<DetailWriter> details_;
  std::optional<KeyframeWriter> keyframes_;
  // What has not been written yet: up to a second of play.
  Value::List commands_;
  Value::List levels_;
  std::string detailLines_;
  HashLog log_;
};

void requireTuningOf(const RunStart& start, const Game& game) {
  if (start.tuning && tuningValue(*start.tuning) != tuningValue(game.tuning()))
    throw Error("the run was recorded with other data tables; make its world from `replay.tuned(game)`");
}

}  // namespace detail

void begin(World& world, const RunStart& start) {
  detail::requireTuningOf(start, world.game());
  if (start.save != nullptr) return void(restore(world, *start.save));
  world.reset(start.seed);
  if (start.level != nullptr) world.load(*start.level);
}

Recorder::Recorder(World& world, const RunStart& start, const std::filesystem::path& path, const RecordOptions& options)
    : recording_(std::make_unique<detail::Recording>(world, start, path, options)) {}

Recorder::Recorder(Recorder&& other) noexcept = default;
Recorder& Recorder::operator=(Recorder&& other) noexcept = default;
Recorder::~Recorder() = default;

void Recorder::step() {
  if (recording_ == nullptr) throw Error("the recording is finished");
  recording_->step(false);
}

void Recorder::rerunStep() {
  if (recording_ == nullptr) throw Error("the recording is finished");
  recording_->step(true);
}

void Recorder::skipCrash(std::span<const Command> commands) { recording_->skipCrash(commands); }

void Recorder::finish() {
  if (recording_ != nullptr) std::exchange(recording_, nullptr)->settle().finish();
}

std::string Recorder::soFar() {
  if (recording_ == nullptr) throw Error("the recording is finished");
  return recording_->settle().asIfFinished();
}

}  // namespace troupe
