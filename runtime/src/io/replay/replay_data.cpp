#include "io/replay/replay_data.hpp"

#include "actors/limits.hpp"
#include "core/hash.hpp"
#include "io/key_reader.hpp"
#include "io/level/level_format.hpp"
#include "io/level/manifest.hpp"
#include "io/replay/replay_blocks.hpp"
#include "io/replay/replay_colliders.hpp"
#include "io/script/command_format.hpp"
#include "io/script/expectations.hpp"
#include "platform/float_mode.hpp"

namespace troupe::detail {
namespace {

/// What blocks take from those before them.
struct EarlierBlocks {
  RecordedColliders colliders;
  /// Those with assets, by a digest of their text. A level has its own copy of its colliders, so each is made once.
  std::map<std::uint64_t, std::shared_ptr<const Level>> levels;
};

std::shared_ptr<const Level> levelAt(const Entry& entry, const Document& block, EarlierBlocks& earlier,
                                     Diagnostics& diagnostics) {
  const auto collider = [&](const Entry& given, const Mention& /*src*/) {
    return earlier.colliders.resolve(given, diagnostics);
  };
  const auto assets = [&](const Entry& list) { return assetsFromValue(list, collider, diagnostics); };
  const auto read = [&] {
    auto level = std::make_shared<Level>(levelFromValue(entry.value, assets, diagnostics));
    level->source = block.source;
    return level;
  };
  if (entry.value.find("assets") == nullptr) return read();
  std::shared_ptr<const Level>& known = earlier.levels[hashOf(toJson(entry.value))];
  if (known == nullptr) known = read();
  return known;
}

void readStart(Document& block, ReplayData& data, EarlierBlocks& earlier, Diagnostics& diagnostics) {
  const KeyReader keys({block.root, "the start"}, diagnostics,
                       {"game", "simulationVersion", "physics", "step", "seed", "classes", "columns"},
                       {"level", "save", "expectations", "sources", "tuning"});
  data.simulationVersion = keys.integer("simulationVersion", 1, INT64_MAX).value_or(1);
  data.firstStep = {keys.integer("step", 0, maxStep.value).value_or(0)};
  data.start.seed = static_cast<std::uint64_t>(keys.integer("seed", INT64_MIN, INT64_MAX).value_or(INT64_MIN));
  data.physics = keys.mention("physics").text;
  data.sources = sourcesFromValue(data.path, keys.mapping("sources"));
  data.classes = keys.mapping("classes");
  data.start.tuning.emplace();
  for (const Value& value : keys.list("tuning")) {
    const KeyReader change({value, "a tuned field"}, diagnostics, {"path", "value"}, {});
    if (const auto given = change.entry("value"))
      data.start.tuning->push_back({change.mention("path").text, given->value});
  }
  for (const Value& column : keys.list("columns")) {
    data.columns.emplace_back(keys.values().name({column, "a column"}).value_or(""));
  }
  for (const Value& expectation : keys.list("expectations")) {
    if (expectationFromValue(expectation, diagnostics)) data.script.expect(expectation);
  }
  if (const auto level = keys.entry("level")) data.start.level = levelAt(*level, block, earlier, diagnostics);
  if (!keys.entry("save")) return;
  earlier.colliders.putInto(block.root["save"], diagnostics);
  data.start.save = std::make_shared<Save>(Save{std::move(block.root["save"]), block.source});
}

void readInput(const Document& block, ReplayData& data, std::vector<TimedCommand>& commands, EarlierBlocks& earlier,
               Diagnostics& diagnostics) {
  const KeyReader keys({block.root, "the input"}, diagnostics, {"levels", "commands"}, {"failedIn"});
  data.failed = keys.integer("failedIn", 1, maxStep.value).has_value();
  const LevelResolver resolve = [&](const Entry& level) { return levelAt(level, block, earlier, diagnostics); };
  for (const Value& value : keys.list("levels")) {
    const KeyReader request({value, "a requested level"}, diagnostics, {"step", "name", "level"}, {});
    if (!request.entry("level")) continue;
    const Step step{request.integer("step", 1, maxStep.value).value_or(1)};
    data.levels[{step, request.mention("name").text}] = resolve(*request.entry("level"));
  }
  for (const Value& value : keys.list("commands")) {
    if (auto timed = commandFromValue(value, resolve, diagnostics)) commands.push_back(std::move(*timed));
  }
}

/// What was recorded after the step that the block names never happened.
void readRewind(const Document& block, ReplayData& data, std::vector<TimedCommand>& commands,
                Diagnostics& diagnostics) {
  const KeyReader keys({block.root, "a rewind"}, diagnostics, {"step"}, {});
  const Step step{keys.integer("step", data.firstStep.value, maxStep.value).value_or(maxStep.value)};
  data.log.truncate(static_cast<std::size_t>(step - data.firstStep) + 1);
  data.keyframes.erase(data.keyframes.upper_bound(step), data.keyframes.end());
  data.levels.erase(data.levels.lower_bound({step + 1, ""}), data.levels.end());
  while (!commands.empty() && commands.back().step > step) commands.pop_back();
}

}  // namespace

ReplayData readReplayData(const std::filesystem::path& path, const ReadReplayOptions& options) {
  const StandardFloatMode floatMode;
  ReplayData data{.path = path.string()};
  BlockReader blocks(path, options.partial);
  std::vector<TimedCommand> commands;
  EarlierBlocks earlier;
  bool started = false;
  while (auto block = blocks.next()) {
    if (block->kind != BlockKind::collider && std::exchange(started, true) == (block->kind == BlockKind::start))
      blocks.refuse("it is out of order");
    if (block->kind == BlockKind::hashes) {
      if (!data.log.unpack(block->content, data.columns.size())) blocks.refuse("its hashes are malformed");
      continue;
    }
    if (block->kind == BlockKind::keyframe) {
      if (!addKeyframe(block->content, data.keyframes)) blocks.refuse("its keyframe is malformed");
      continue;
    }
    if (block->kind == BlockKind::details) {
      data.details.push_back(std::move(block->content));
      continue;
    }
    Document document = parseDocument(data.path, std::move(block->content), Syntax::json);
    Diagnostics diagnostics(document.source.get());
    switch (block->kind) {
      case BlockKind::start: readStart(document, data, earlier, diagnostics); break;
      case BlockKind::input: readInput(document, data, commands, earlier, diagnostics); break;
      case BlockKind::rewind: readRewind(document, data, commands, diagnostics); break;
      case BlockKind::collider: earlier.colliders.add(document.root, diagnostics); break;
      default: blocks.refuse("its kind is unknown");
    }
    diagnostics.throwIfAny();
  }
  if (data.log.hashes.empty()) blocks.refuse("the replay has no hashes");
  data.cutShort = blocks.cutShort();
  const Step unhashed = data.firstStep + std::ssize(data.log.hashes);
  if (data.cutShort) std::erase_if(commands, [&](const TimedCommand& timed) { return timed.step >= unhashed; });
  for (TimedCommand& timed : commands) data.script.add(timed.step, std::move(timed.command));
  return data;
}

}  // namespace troupe::detail
