#include "io/replay/replay_data.hpp"
#include "world/state_view.hpp"

namespace troupe {

Replay::Replay(const std::filesystem::path& path, const ReadReplayOptions& options)
    : data_(std::make_shared<detail::ReplayData>(detail::readReplayData(path, options))) {}

const RunStart& Replay::start() const { return data_->start; }
const Script& Replay::script() const { return data_->script; }
Game Replay::tuned(Game game) const {
  game.retune(*data_->start.tuning);
  return game;
}

Step Replay::lastStep() const { return data_->firstStep + std::ssize(data_->log.hashes) - 1; }

LevelProvider Replay::levelsFor(const World& world) const {
  return [data = data_, &timeline = detail::Internals::of(world).timeline](const std::string& name) {
    const auto found = data->levels.find({timeline.now(), name});
    return found != data->levels.end() ? found->second : nullptr;
  };
}

}  // namespace troupe
