#include "viewer/live_run.hpp"

#include <troupe/io/level_file.hpp>

namespace troupe::detail {

namespace {

/// `mine.replay` if that is free, or else `mine.2.replay` and so on.
std::string freeRecordingPath(const std::filesystem::path& wanted) {
  for (int number = 1;; ++number) {
    std::filesystem::path path = wanted;
    if (number > 1) path.replace_extension(fmt::format(".{}{}", number, wanted.extension().string()));
    std::error_code ignored;
    if (!exists(path, ignored) && !std::filesystem::exists(path.string() + ".partial", ignored)) return path.string();
  }
}

}  // namespace

LiveRun::LiveRun(const Game& game, Level level, const LiveOptions& options)
    : world_(game), bots_(world_, options.seed) {
  for (Seat seat{game.seatCount() - options.bots}; seat.index < game.seatCount(); ++seat.index) bots_.add(seat);
  world_.setLevelProvider(levelsInFolder(std::filesystem::path(options.level).parent_path(), game));
  const RunStart start{std::make_shared<Level>(std::move(level)), options.seed, options.save};
  if (options.record.empty()) {
    begin(world_, start);
  } else {
    recording_ = freeRecordingPath(options.record);
    recorder_.emplace(world_, start, recording_, RecordOptions{.levelFile = options.level});
  }
  std::ranges::copy(world_.seats(), std::back_inserter(savedSeats_));
}

void LiveRun::step() {
  bots_.submitNext();
  recorder_ ? recorder_->step() : world_.step();
  packets_.read();
}

std::optional<std::string> LiveRun::finish() {
  if (!recorder_ || world_.now() == Step{}) return std::nullopt;
  recorder_->finish();
  return recording_;
}

}  // namespace troupe::detail
