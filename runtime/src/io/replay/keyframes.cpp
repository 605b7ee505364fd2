#include "io/replay/keyframes.hpp"

#include <troupe/io/snapshot_codec.hpp>

#include "core/bytes.hpp"
#include "io/replay/replay_data.hpp"
#include "world/state_view.hpp"

namespace troupe {
namespace detail {
namespace {

constexpr std::int64_t fewestSeconds = 30;
/// A large state is kept less often, so that it adds no more than this to each second, before it is compressed.
constexpr std::size_t bytesASecond = 100'000;
constexpr std::size_t largestState = 500'000'000;

std::size_t bytesOfState(const StateView& world) {
  std::size_t bytes = 0;
  for (const Table* table : world.state.tables()) bytes += table->size() * table->rowSize();
  for (const auto& [asset, collider] : *world.colliders.held())
    bytes += std::span(collider->source().vertices).size_bytes() + std::span(collider->source().triangles).size_bytes();
  return bytes;
}

/// It does nothing if the keyframe is of other definitions, or of another release.
bool restoreKeyframe(World& world, std::string_view keyframe) {
  try {
    world.restore(decodeSnapshot(world.game(), keyframe));
    return true;
  } catch (const InputError&) {
    return false;
  }
}

}  // namespace

bool KeyframeWriter::isDue() const {
  const std::int64_t steps = world_->now() - last_;
  if (steps < fewestSeconds * world_->stepRate() || steps % world_->stepRate() != 0) return false;
  const std::size_t bytes = bytesOfState(Internals::of(*world_));
  return bytes <= largestState && std::cmp_less_equal(bytes / bytesASecond, steps / world_->stepRate());
}

void KeyframeWriter::write(BlockWriter& blocks) {
  last_ = world_->now();
  blocks.write(BlockKind::keyframe, bytesOf(last_), encodeSnapshot(*world_));
}

bool addKeyframe(std::string_view content, Keyframes& keyframes) {
  Step step;
  if (content.copy(reinterpret_cast<char*>(&step), sizeof step) < sizeof step) return false;
  keyframes[step] = content.substr(sizeof step);
  return true;
}

}  // namespace detail

void Replay::seek(World& world, Step step) const {
  const Step first = data_->firstStep;
  if (step < first || step > lastStep())
    throw Error(
        fmt::format("the replay has steps {} to {}, and not step {}", first.value, lastStep().value, step.value));
  detail::requireTuningOf(start(), world.game());
  world.setLevelProvider(levelsFor(world));

  const auto isOnTheWay = [&] {
    return detail::Internals::isWhole(world) && world.now() >= first && world.now() <= step &&
           world.hash() == data_->hashAt(world.now());
  };
  bool hasBegun = isOnTheWay();
  const auto after = data_->keyframes.upper_bound(step);
  if (after != data_->keyframes.begin() && data_->simulationVersion == detail::simulationVersion) {
    const auto& [keyStep, keyframe] = *std::prev(after);
    if ((!hasBegun || world.now() < keyStep) && detail::restoreKeyframe(world, keyframe)) hasBegun = isOnTheWay();
  }
  if (!hasBegun) begin(world, start());
  for (; world.now() < step; world.step()) script().submitNext(world);
}

}  // namespace troupe
