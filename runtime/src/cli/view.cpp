#include "cli/commands.hpp"
#include "cli/replay_files.hpp"
#include "cli/terminal.hpp"
#include "io/base64.hpp"
#include "io/files/output_file.hpp"
#include "io/replay/differences.hpp"
#include "io/replay/replay_data.hpp"
#include "viewer/asset_files.hpp"
#include "viewer/film.hpp"
#include "viewer/page.hpp"
#include "viewer/parting.hpp"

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
  const std::shared_ptr<const Save>& save = replay.start().save;
  const Value* colliders = save != nullptr ? save->content.find("colliders") : nullptr;
  if (colliders != nullptr && *colliders != Value::list({}))
    warn("the run begins with a save, so its assets get stand-ins; name their manifest with --assets");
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

/// A `Reel`, as in viewer/src/data/setting.ts. `prefix` tells it from another in what is said of it.
Value reelValue(Reel reel, const std::string& path, const std::string& prefix, Value::List& notices, Report& report) {
  if (reel.differsFrom) {
    notices.emplace_back(
        fmt::format("{}from step {} on, this is not the run that was recorded", prefix, reel.differsFrom->value));
    report.warn(*notices.back().asText() + "; `verify` says why");
  }
  if (reel.failure) {
    notices.emplace_back(prefix + reel.failure->what());
    report.error(Status::simulationFailed, *notices.back().asText());
  }
  Value value = Value::map({{"name", path}, {"happeningsLeftOut", reel.happeningsLeftOut}});
  value["happenings"] = std::move(reel.happenings);
  value["chunks"] = std::move(reel.chunks);
  return value;
}

/// A `Parting`, as there, or null.
Value partingValue(const std::optional<Parting>& parting, Value::List& notices, Report& report) {
  constexpr std::size_t maxDifferences = 200;
  const std::string found =
      !parting ? "no step that both replays have differs"
      : parting->differences.empty()
          ? fmt::format("the recorded hashes differ from step {} on, but this build plays both alike",
                        parting->step.value)
          : fmt::format("the first step that differs is {}", parting->step.value);
  report.say("{}", found);
  notices.emplace_back(found);
  report["differsAt"] = parting ? Value(parting->step.value) : Value();
  if (!parting) return {};
  const std::span all(parting->differences);
  return Value::map({{"step", parting->step.value},
                     {"differences", toValue(all.first(std::min(all.size(), maxDifferences)))},
                     {"count", std::ssize(all)}});
}

}  // namespace

void viewCommand(const Game& game, const ViewOptions& options, Report& report) {
  const fs::path path =
      options.page.empty() ? fs::path(options.replay).replace_extension(".html") : fs::path(options.page);
  if (options.megabytes == 0) throw Error("--max-mb must be at least 1");
  report.makeWayFor(path);
  std::vector<Replay> replays{openReplay(options.replay, options.partial, report)};
  std::vector<std::string> names{fs::path(options.replay).filename().string()};
  if (!options.other.empty()) {
    replays.push_back(openReplay(options.other, options.partial, report));
    names.push_back(fs::path(options.other).filename().string());
    if (names[0] == names[1]) names = {options.replay, options.other};
  }
  OutputFile file(path);
  Value::List notices;
  Value assets = embeddedAssets(
      replays[0], options, [&](const std::string& warning) { report.warn(*notices.emplace_back(warning).asText()); });

  const Excerpt excerpt{options.from ? std::optional(Step{*options.from}) : std::nullopt, options.steps};
  const std::optional<Parting> parting =
      replays.size() > 1 ? partingOf(replays[0], replays[1], game, excerpt) : std::nullopt;
  const int megabytes = options.megabytes.value_or(defaultMegabytes);
  Progress progress(excerpt.lastOf(replays[0]) - excerpt.firstOf(replays[0]));
  Film film = filmOf(replays, game,
                     {.excerpt = excerpt,
                      .maxBytes = static_cast<std::size_t>(megabytes) * megabyte,
                      .stepToKeep = parting ? std::optional(parting->step) : std::nullopt,
                      .progress = [&](std::int64_t steps) { progress.show(steps); }});
  progress.clear();
  if (!film.thinning.empty()) {
    notices.emplace_back(fmt::format("{}, to fit {} MB and a browser", film.thinning, megabytes));
    report.say("{}; see --max-mb", *notices.back().asText());
  }
  const std::int64_t frames = film.reels[0].frames;
  const Step last = film.reels[0].last;
  Value::List reels;
  for (std::size_t index = 0; index < replays.size(); ++index)
    reels.push_back(reelValue(std::move(film.reels[index]), names[index], replays.size() > 1 ? names[index] + ": " : "",
                              notices, report));
  Value parted = replays.size() > 1 ? partingValue(parting, notices, report) : Value();

  Value content = pageSetting(game, fmt::to_string(fmt::join(names, " and ")), std::move(assets), std::move(notices));
  content["colliders"] = film.colliders.toValue();
  content["parting"] = std::move(parted);
  content["reels"] = std::move(reels);
  const std::string page = pageShowing(content);
  file.write(page);
  file.commit();

  report.say("wrote {}: {} frames up to step {}, {:.1f} MB", path.string(), frames, last.value,
             static_cast<double>(page.size()) / megabyte);
  report["page"] = path.string();
  report["bytes"] = std::ssize(page);
  report["frames"] = frames;
  report["step"] = last.value;
  report["thinning"] = film.thinning.empty() ? Value() : Value(film.thinning);
}

}  // namespace troupe::detail
