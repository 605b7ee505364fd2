#include <troupe/io/replay.hpp>

#include "cli/commands.hpp"
#include "cli/replay_files.hpp"
#include "io/item_check.hpp"
#include "io/level/level_format.hpp"
#include "io/level/manifest.hpp"
#include "io/replay/replay_blocks.hpp"
#include "io/save/save_format.hpp"
#include "io/script/command_format.hpp"
#include "io/script/script_check.hpp"

namespace troupe::detail {
namespace {

/// Restoring runs no hook, so it is the check.
void checkSave(const Game& game, const Save& save) {
  World world(game);
  restore(world, save);
}

void checkReplay(const Game& game, const Replay& replay) {
  const RunStart& start = replay.start();
  replay.tuned(game);
  if (start.save != nullptr) checkSave(game, *start.save);
  if (start.level == nullptr) return;
  Diagnostics diagnostics(start.level->source.get());
  checkAgainst(game, *start.level, Outsiders::refused, diagnostics);
  diagnostics.throwIfAny();
}

/// In a level, `assets` is a path. A list of actors is a level that lacks its keys.
bool isManifest(const Value& root) {
  if (const Value::List* items = root.asList()) return !items->empty() && items->front().find("class") == nullptr;
  const Value* assets = root.find("assets");
  return assets != nullptr && assets->asList() != nullptr && root.find("actors") == nullptr;
}

/// Returns what kind of file it is, which its keys tell.
std::string_view check(const Game& game, const std::string& path, const FileOptions& options, Report& report) {
  if (isReplayPath(path)) {
    checkReplay(game, openReplay(path, options.partial, report));
    return "replay";
  }
  Document document = readDocument(path);
  if (document.root.find("commands") != nullptr) {
    report.warnOf(undeclaredItems(scriptFromDocument(document, game), document.source.get(), game));
    report.warnOf(foreseenRefusals(document, game), "it will be refused");
    return "script";
  }
  if (document.root.find("step") != nullptr) {
    const Save save = saveFromDocument(std::move(document), {});
    checkSave(game, options.dropUnknown ? withoutUnknown(save, game, report) : save);
    return "save";
  }
  if (isManifest(document.root)) {
    readManifest(path);
    return "manifest";
  }
  report.warnOf(undeclaredItems(levelFromDocument(document, game, Outsiders::refused), game));
  return "level";
}

}  // namespace

void validateCommand(const Game& game, const FileOptions& options, Report& report) {
  report["valid"] = Value::list({});
  for (const std::string& path : options.paths) {
    std::string_view kind;
    if (!report.attempt([&] { kind = check(game, path, options, report); }, path)) continue;
    report.say("{}: a valid {}", path, kind);
    report["valid"].asList()->push_back(Value::map({{"file", path}, {"kind", kind}}));
  }
}

}  // namespace troupe::detail
