#include "io/replay_data.hpp"

#include "core/float_mode.hpp"
#include "io/command_format.hpp"
#include "io/key_reader.hpp"
#include "io/level_format.hpp"
#include "io/replay_blocks.hpp"
#include "world/limits.hpp"

namespace troupe::detail {
namespace {

std::int64_t integerAt(const KeyReader& keys, std::string_view key, std::int64_t least, std::int64_t most) {
  const auto entry = keys.entry(key);
  return entry ? keys.values().integer(*entry, least, most).value_or(least) : least;
}

std::shared_ptr<const Level> levelAt(const Entry& entry, const Document& block, Diagnostics& diagnostics) {
  Level level = levelFromValue(entry.value, diagnostics);
  level.source = block.source;
  return std::make_shared<Level>(std::move(level));
}

void readStart(Document& block, ReplayData& data, Diagnostics& diagnostics) {
  const KeyReader keys({block.root, "the start"}, diagnostics,
                       {"game", "simulationVersion", "step", "seed", "classes", "columns"}, {"level", "save"});
  data.simulationVersion = integerAt(keys, "simulationVersion", 1, INT64_MAX);
  data.firstStep = {integerAt(keys, "step", 0, maxStep.value)};
  data.start.seed = static_cast<std::uint64_t>(integerAt(keys, "seed", INT64_MIN, INT64_MAX));
  data.classes = keys.mapping("classes");
  for (const Value& column : keys.list("columns")) {
    data.columns.emplace_back(keys.values().name({column, "a column"}).value_or(""));
  }
  if (const auto level = keys.entry("level")) data.start.level = levelAt(*level, block, diagnostics);
  if (keys.entry("save")) data.start.save = std::make_shared<Save>(Save{std::move(block.root["save"]), block.source});
}

void readInput(const Document& block, ReplayData& data, Diagnostics& diagnostics) {
  const KeyReader keys({block.root, "the input"}, diagnostics, {"levels", "commands"}, {});
  const LevelResolver resolve = [&](const Entry& level) { return levelAt(level, block, diagnostics); };
  for (const Value& value : keys.list("levels")) {
    const KeyReader request({value, "a requested level"}, diagnostics, {"step", "name", "level"}, {});
    if (!request.entry("level")) continue;
    const Step step{integerAt(request, "step", 1, maxStep.value)};
    data.levels[{step, request.mention("name").text}] = resolve(*request.entry("level"));
  }
  for (const Value& value : keys.list("commands")) {
    if (auto timed = commandFromValue(value, resolve, diagnostics))
      data.script.add(timed->step, std::move(timed->command));
  }
}

}  // namespace

ReplayData readReplayData(const std::filesystem::path& path) {
  const StandardFloatMode floatMode;
  ReplayData data{.path = path.string()};
  BlockReader blocks(path);
  bool started = false;
  while (auto block = blocks.next()) {
    if (std::exchange(started, true) == (block->kind == BlockKind::start)) blocks.refuse("it is out of order");
    if (block->kind == BlockKind::hashes) {
      if (!data.log.unpack(block->content, data.columns.size())) blocks.refuse("its hashes are malformed");
      continue;
    }
    if (block->kind != BlockKind::start && block->kind != BlockKind::input) blocks.refuse("its kind is unknown");
    Document document = parseDocument(data.path, std::move(block->content), Syntax::json);
    Diagnostics diagnostics(document.source.get());
    if (block->kind == BlockKind::start) readStart(document, data, diagnostics);
    if (block->kind == BlockKind::input) readInput(document, data, diagnostics);
    diagnostics.throwIfAny();
  }
  if (data.log.hashes.empty()) blocks.refuse("the replay has no hashes");
  return data;
}

}  // namespace troupe::detail
