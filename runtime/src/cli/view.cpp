#include "cli/commands.hpp"
#include "cli/replay_files.hpp"
#include "cli/terminal.hpp"
#include "io/base64.hpp"
#include "io/files/output_file.hpp"
#include "io/replay/replay_data.hpp"
#include "viewer/asset_files.hpp"
#include "viewer/film.hpp"
#include "viewer/page.hpp"

namespace troupe::detail {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t megabyte = 1'000'000;
constexpr int defaultMegabytes = 20;

/// A replay has the colliders of its assets but not their files, which are found through the level that it came from.
Value embeddedAssets(const Replay& replay, const ViewOptions& options, const Warn& warn) {
  const auto embed = [](const std::string& bytes) { return "data:application/octet-stream;base64," + toBase64(bytes); };
  if (!options.assets.empty()) return publishAssets({options.assets}, embed, warn);
  const std::shared_ptr<const Level>& level = replay.start().level;
  if (level == nullptr || !level->assets) return Value::list({});
  try {
    const fs::path& source = replay.data().sources.level.path;
    const AssetSources sources = source.empty() ? AssetSources() : assetSourcesOf(source);
    if (!sources.manifest.empty() || !sources.scene.empty()) return publishAssets(sources, embed, warn);
  } catch (const InputError& refusal) {
    warn(fmt::format("{}: {}", refusal.problems().front().file, refusal.problems().front().message));
  }
  warn("the level's manifest was not found, so its assets get stand-ins; name it with --assets");
  return Value::list({});
}

}  // namespace

void viewCommand(const Game& game, const ViewOptions& options, Report& report) {
  const fs::path path =
      options.page.empty() ? fs::path(options.replay).replace_extension(".html") : fs::path(options.page);
  if (options.megabytes == 0) throw Error("--max-mb must be at least 1");
  report.makeWayFor(path);
  const Replay replay = openReplay(options.replay, options.partial, report);
  OutputFile file(path);

  const Warn warn = [&](const std::string& message) { report.warn(message); };
  Value content =
      pageSetting(game, fs::path(options.replay).filename().string(), embeddedAssets(replay, options, warn));
  const int megabytes = options.megabytes.value_or(defaultMegabytes);
  Progress progress(replay.data().end() - replay.data().firstStep);
  Film film = filmOf(replay, game, static_cast<std::size_t>(megabytes) * megabyte,
                     [&](std::int64_t steps) { progress.show(steps); });
  progress.clear();

  Value::List notices;
  if (!film.thinning.empty()) {
    notices.emplace_back(fmt::format("{}, to fit {} MB and a browser", film.thinning, megabytes));
    report.say("{}; see --max-mb", *notices.back().asText());
  }
  if (film.differsFrom) {
    notices.emplace_back(
        fmt::format("from step {} on, this is not the run that was recorded", film.differsFrom->value));
    report.warn(*notices.back().asText() + "; `verify` says why");
  }
  if (film.failure) {
    notices.emplace_back(film.failure->what());
    report.error(Status::simulationFailed, film.failure->what());
  }
  content["notices"] = std::move(notices);
  content["marks"] = std::move(film.marks);
  content["chunks"] = std::move(film.chunks);
  const std::string page = pageShowing(content);
  file.write(page);
  file.commit();

  report.say("wrote {}: {} frames up to step {}, {:.1f} MB", path.string(), film.frames, film.last.value,
             static_cast<double>(page.size()) / megabyte);
  report["page"] = path.string();
  report["bytes"] = std::ssize(page);
  report["frames"] = film.frames;
  report["step"] = film.last.value;
  report["thinning"] = film.thinning.empty() ? Value() : Value(film.thinning);
}

}  // namespace troupe::detail
