#include "io/replay/replay_sources.hpp"

#include <troupe/io/level_file.hpp>

#include "core/hash.hpp"
#include "io/files/input_files.hpp"
#include "io/level/level_folder.hpp"
#include "io/level/level_format.hpp"
#include "io/replay/replay_data.hpp"
#include "io/script/command_format.hpp"
#include "world/state_view.hpp"

namespace troupe {
namespace detail {
namespace {

namespace fs = std::filesystem;

std::string sourceDigestOf(const Level& level, const WriteCollider& write = summaryValue) {
  return hashText(hashOf(toJson(toValue(level, write))));
}

std::string sourceDigestOf(const Script& script, const WriteCollider& write = summaryValue) {
  std::string text;
  for (const auto& [step, command] : script.commands()) text += toJson(toValue(step, command, write));
  for (const Expectation& expectation : script.expectations()) text += toJson(expectation.command);
  return hashText(hashOf(text));
}

/// Format 1 has digests of colliders that are written out, and `rebase` keeps those.
template <class LevelOrScript>
bool hasDigest(const LevelOrScript& source, const std::string& digest) {
  return sourceDigestOf(source) == digest || sourceDigestOf(source, writtenOutValue) == digest;
}

/// Not a pipe, which cannot be read again.
bool isLasting(const fs::path& path) {
  std::error_code ignored;
  return fs::is_regular_file(path, ignored);
}

}  // namespace

Value sourcesValue(const OutputFile& replay, const RunStart& start, const RecordOptions& options, const World& world) {
  Value sources = Value::map({});
  const auto add = [&](std::string_view key, const fs::path& path, std::string digest) {
    sources[key] = Value::map({{"path", replay.pathTo(path)}, {"digest", std::move(digest)}});
  };
  const fs::path levels = options.levelFolder.empty() ? folderOf(Internals::levelProvider(world)) : options.levelFolder;
  if (!levels.empty()) sources["levels"]["path"] = replay.pathTo(levels);
  if (const ReplaySources* earlier = options.recordedFrom) {
    if (!earlier->level.path.empty()) add("level", earlier->level.path, earlier->level.digest);
    if (!earlier->script.path.empty()) add("script", earlier->script.path, earlier->script.digest);
  }
  if (start.save == nullptr && start.level != nullptr && isLasting(options.levelFile))
    add("level", options.levelFile, sourceDigestOf(*start.level));
  if (isLasting(options.scriptFile))
    add("script", options.scriptFile, sourceDigestOf(readScript(options.scriptFile, world.game())));
  return sources;
}

ReplaySources sourcesFromValue(const fs::path& replay, const Value& value) {
  const auto read = [&](std::string_view key) {
    const auto text = [source = value.find(key)](std::string_view member) {
      const Value* found = source != nullptr ? source->find(member) : nullptr;
      return found != nullptr && found->asText() != nullptr ? *found->asText() : "";
    };
    return text("path").empty() ? ReplaySource{} : ReplaySource{pathFrom(replay, text("path")), text("digest")};
  };
  ReplaySources sources{read("level"), read("script"), read("levels").path};
  if (sources.levels.empty()) sources.levels = pathFrom(sources.level.path.empty() ? replay : sources.level.path, ".");
  for (const ReplaySource& source : {sources.level, sources.script}) InputFiles::note(source.path);
  return sources;
}

}  // namespace detail

std::vector<std::filesystem::path> Replay::changedSources(const Game& game) const {
  std::vector<std::filesystem::path> changed;
  const auto check = [&](const detail::ReplaySource& source, auto read) {
    try {
      if (detail::isLasting(source.path) && !detail::hasDigest(read(source.path, game), source.digest))
        changed.push_back(source.path);
    } catch (const InputError&) {
      changed.push_back(source.path);
    }
  };
  check(data_->sources.level, readLevel);
  check(data_->sources.script, readScript);
  return changed;
}

}  // namespace troupe
