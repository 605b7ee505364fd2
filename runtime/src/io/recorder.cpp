#include <troupe/io/replay.hpp>

#include "core/float_mode.hpp"
#include "io/class_description.hpp"
#include "io/command_format.hpp"
#include "io/hash_log.hpp"
#include "io/level_format.hpp"
#include "io/replay_blocks.hpp"
#include "world/simulation.hpp"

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

/// Whether a command that the world refused can be read again, to be refused again. A host can submit one that cannot.
bool readsBack(Step step, const Command& command) {
  const auto* load = std::get_if<command::LoadLevel>(&command);
  if (load != nullptr && load->level == nullptr) return false;
  const Value written = toValue(step, command);
  if (isMendedByJson(written)) return false;
  Diagnostics diagnostics;
  const auto resolve = [&](const Entry& level) {
    return std::make_shared<Level>(levelFromValue(level.value, diagnostics));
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
    begin(world, start);
    Value::List columns;
    if (!options.compact) {
      for (const State::Part& part : Internals::of(world).state.parts()) columns.emplace_back(part.name);
    }
    digests_.resize(columns.size());
    Value header = Value::map({{"game", world.game().name()},
                               {"simulationVersion", simulationVersion},
                               {"step", world.now().value},
                               {"seed", static_cast<std::int64_t>(start.seed)},
                               {"classes", settingsOf(world.game())},
                               {"columns", std::move(columns)}});
    if (start.save != nullptr) header["save"] = start.save->content;
    if (start.save == nullptr && start.level != nullptr) header["level"] = toValue(*start.level);
    blocks_.write(BlockKind::start, toJson(header));
    logHash();
  }

  void step() {
    const StandardFloatMode floatMode;
    Internals::of(*world_).requireWhole();
    if (failed_) throw Error("a step of this recording has failed, so it can only be finished");
    if (world_->hash() != lastHash_) {
      throw Error("the world was changed outside the recording; while it is recorded, change it only by commands");
    }
    try {
      world_->step();
    } catch (const StepError&) {
      failed_ = true;
      logInput();  // So that the replay leads to the failure.
      throw;
    }
    logInput();
    logHash();
    if (std::ssize(log_.hashes) >= world_->stepRate()) flush();
  }

  void finish() {
    const StandardFloatMode floatMode;
    flush();
    blocks_.finish();
  }

 private:
  void logInput() {
    const StepInput& input = Internals::of(*world_).commands.lastInput();
    const Step step = world_->now();
    for (const auto& [name, level] : input.levels) {
      levels_.push_back(Value::map({{"step", step.value}, {"name", name}, {"level", toValue(*level)}}));
    }
    // One more than were carried out, if the step failed in it.
    for (std::size_t i = 0; i < std::min(input.commands.size(), input.refused.size() + 1); ++i) {
      const bool accepted = i < input.refused.size() && !input.refused[i];
      if (accepted || readsBack(step, input.commands[i])) commands_.push_back(toValue(step, input.commands[i]));
    }
  }

  void logHash() {
    lastHash_ = world_->hash();
    log_.hashes.push_back(lastHash_);
    log_.changeCounts.push_back(0);
    const auto parts = Internals::of(*world_).state.parts();
    for (std::uint32_t column = 0; column < digests_.size(); ++column) {
      const std::uint16_t digest = shortDigest(parts[column]);
      if (std::exchange(digests_[column], digest) == digest) continue;
      ++log_.changeCounts.back();
      log_.columns.push_back(column);
      log_.digests.push_back(digest);
    }
  }

  void flush() {
    if (!commands_.empty() || !levels_.empty()) {
      Value input;
      input["levels"] = std::exchange(levels_, {});
      input["commands"] = std::exchange(commands_, {});
      blocks_.write(BlockKind::input, toJson(input));
    }
    blocks_.write(BlockKind::hashes, std::exchange(log_, {}).pack());
    blocks_.flush();
  }

  World* world_;
  BlockWriter blocks_;
  std::uint64_t lastHash_ = 0;
  bool failed_ = false;
  std::vector<std::uint16_t> digests_;  ///< The latest of each column.
  // What has not been written yet: up to a second of play.
  Value::List commands_;
  Value::List levels_;
  HashLog log_;
};

}  // namespace detail

void begin(World& world, const RunStart& start) {
  if (start.save != nullptr) return restore(world, *start.save);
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
  recording_->step();
}

void Recorder::finish() {
  if (recording_ != nullptr) std::exchange(recording_, nullptr)->finish();
}

}  // namespace troupe
