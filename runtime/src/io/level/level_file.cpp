#include <map>
#include <mutex>
#include <troupe/io/level_file.hpp>

#include "actors/limits.hpp"
#include "intake/level_check.hpp"
#include "io/level/level_folder.hpp"
#include "io/level/level_format.hpp"
#include "io/level/level_scene.hpp"
#include "io/level/manifest.hpp"
#include "platform/float_mode.hpp"

namespace troupe {
namespace {

/// How many actors to make room for, when so many have been read up to there. They are large, and slow to move.
std::size_t likelyCount(std::size_t count, Origin last, const std::filesystem::path& path) {
  std::error_code noFile;
  const std::uintmax_t bytes = std::filesystem::file_size(path, noFile);
  const std::size_t times = noFile ? 0 : bytes / (std::size_t{last.offset} + last.length);
  return std::min<std::size_t>(count * (std::min<std::size_t>(times, 64) + 2), detail::maxActors);
}

struct FolderLevels {
  /// Copies share it, on any threads.
  struct Shelf {
    explicit Shelf(Game ofGame) : game(std::move(ofGame)) {}

    const Game game;
    std::mutex mutex;
    std::map<std::string, std::shared_ptr<const Level>> read;
  };

  std::shared_ptr<const Level> operator()(const std::string& name) const {
    const std::scoped_lock lock(shelf->mutex);
    auto& level = shelf->read[name];
    if (level == nullptr) {
      const detail::StandardFloatMode floatMode;
      level = std::make_shared<Level>(
          levelFromDocument(detail::readDocument(folder / name), shelf->game, detail::Outsiders::assumed));
    }
    return level;
  }

  std::filesystem::path folder;
  std::shared_ptr<Shelf> shelf;
};

/// The manifest's faults become the level's.
std::optional<std::vector<Asset>> manifestBeside(const std::filesystem::path& level, const detail::Entry& entry,
                                                 detail::Diagnostics& diagnostics) {
  const detail::ValueReader read(diagnostics);
  const auto name = read.name(entry);
  if (!name) return std::nullopt;
  if (name->empty()) return read.refuse(entry, "a name");
  try {
    return detail::readManifest(level.parent_path() / *name);
  } catch (const InputError& refusal) {
    diagnostics.include(refusal, entry.value.origin);
    return std::nullopt;
  }
}

/// Each of its keys would be a fault of its own.
void refuseOtherKinds(const Value& root, detail::Diagnostics& diagnostics) {
  if (root.find("checksum") != nullptr) {
    diagnostics.error(root.origin, "this is a save, not a level; give it with --load");
  } else if (root.find("commands") != nullptr && root.find("actors") == nullptr) {
    diagnostics.error(root.origin, "this is a script, not a level; give it with --script");
  }
  diagnostics.throwIfAny();
}

}  // namespace

void detail::checkAgainst(const Game& game, const Level& level, Outsiders outsiders, Diagnostics& diagnostics) {
  const auto outside = [outsiders](std::string_view /*label*/) {
    return LevelReferences::Member{.id = outsiders == Outsiders::assumed ? ActorId{UINT64_MAX} : ActorId{}};
  };
  LevelReferences references(game, level.actors, ActorId{1}, outside, diagnostics);
  checkLevel(level, references, diagnostics);
}

Level detail::levelFromDocument(const Document& document, const Game& game, Outsiders outsiders,
                                std::vector<LevelActor> taken) {
  Diagnostics diagnostics(document.source.get());
  refuseOtherKinds(document.root, diagnostics);
  const auto manifest = [&](const Entry& assets) { return manifestBeside(document.source->path, assets, diagnostics); };
  Level level = levelFromValue(document.root, manifest, diagnostics);
  if (!taken.empty()) {
    std::ranges::move(level.actors, std::back_inserter(taken));
    level.actors = std::move(taken);
  }
  if (const auto scene = memberOf({document.root, "a level"}, "scene"))
    addScene(level, document.source->path, *scene, game, diagnostics);
  checkAgainst(game, level, outsiders, diagnostics);
  diagnostics.throwIfAny();
  level.source = document.source;
  return level;
}

Level readLevel(const std::filesystem::path& path, const Game& game) {
  const detail::StandardFloatMode floatMode;
  std::vector<LevelActor> actors;
  // A faulty actor stays in the document, to be reported with the rest of its faults.
  const auto take = [&](const Value& item) {
    detail::Diagnostics faults;
    std::optional<LevelActor> actor = actorFromValue(item, faults);
    if (!faults.ok() || !actor || actors.size() == detail::maxActors) return false;
    if (actors.size() == actors.capacity()) actors.reserve(likelyCount(actors.size() + 1, item.origin, path));
    actors.push_back(std::move(*actor));
    return true;
  };
  const detail::Document document = detail::readDocument(path, {"actors", take});
  return levelFromDocument(document, game, detail::Outsiders::refused, std::move(actors));
}

LevelProvider levelsInFolder(std::filesystem::path folder, const Game& game) {
  return FolderLevels{std::move(folder), std::make_shared<FolderLevels::Shelf>(game)};
}

std::filesystem::path detail::folderOf(const LevelProvider& provider) {
  const auto* levels = provider.target<FolderLevels>();
  if (levels == nullptr) return {};
  return levels->folder.empty() ? "." : levels->folder;
}

}  // namespace troupe
