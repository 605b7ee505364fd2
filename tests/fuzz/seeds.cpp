#include "seeds.hpp"

#include <troupe/io/frame_codec.hpp>

#include "io/document.hpp"
#include "io/replay/replay_blocks.hpp"

namespace troupe::fuzz {
namespace {

std::string textOf(const std::filesystem::path& path) { return detail::readFile(path, detail::maxJsonBytes); }
std::string sample(std::string_view path) { return textOf(std::filesystem::path(TROUPE_SOURCE_DIR) / path); }

Parts blocksOf(const std::filesystem::path& replay) {
  Parts blocks;
  detail::BlockReader reader(replay, false);
  while (const auto block = reader.next()) {
    blocks.push_back(std::to_string(static_cast<int>(block->kind)) + block->content);
  }
  return blocks;
}

/// Plays the scene's script, and calls back after each step.
template <class Advance, class After>
void playScene(const Bench& bench, World& world, Advance advance, After after) {
  while (world.now() < bench.script.lastStep()) {
    bench.script.submitNext(world);
    advance();
    after();
  }
}

/// Twice over, with a rollback between.
std::filesystem::path recordScene(const Bench& bench, const RunStart& start, RecordOptions options) {
  std::filesystem::path path = bench.scratch / "seed.replay";
  options.expectations = bench.script.expectations();
  World world(bench.game);
  Recorder recorder(world, start, path, options);
  Snapshot first;
  world.snapshot(first);
  for (int pass = 0; pass < 2; ++pass) {
    world.restore(first);
    playScene(bench, world, [&] { recorder.step(); }, [] {});
  }
  recorder.finish();
  return path;
}

}  // namespace

std::vector<Parts> levelSeeds(const Bench& bench) {
  return {{textOf(bench.scene / "level.yaml"), textOf(bench.scene / "assets.yaml"), textOf(bench.scene / "arch.gltf")},
          {sample("levels/showcase/level.yaml")},
          {sample("levels/workshop/garden.json")},
          {sample("tests/debugging/formats/level_1.yaml")}};
}

std::vector<Parts> scriptSeeds(const Bench& bench) {
  return {{textOf(bench.scene / "script.yaml"), textOf(bench.scene / "annex.json")},
          {sample("levels/showcase/script.yaml")},
          {sample("tests/debugging/formats/script_1.yaml")}};
}

std::vector<Parts> saveSeeds(const Bench& bench) {
  std::vector<Parts> seeds{{sample("tests/debugging/formats/save_1.json")}};
  World world(bench.game);
  const auto save = [&] { seeds.push_back({toJson(saveOf(world).content)}); };
  save();
  begin(world, bench.start);
  playScene(bench, world, [&] { world.step(); }, save);
  return seeds;
}

std::vector<Parts> replaySeeds(const Bench& bench) {
  World world(bench.game);
  begin(world, bench.start);
  const RunStart saved{.save = std::make_shared<Save>(saveOf(world))};
  return {blocksOf(recordScene(bench, bench.start, {.detail = true})),
          blocksOf(recordScene(bench, saved, {.compact = true})),
          blocksOf(TROUPE_SOURCE_DIR "/tests/debugging/formats/detailed_from_a_save_1.replay"),
          {sample("tests/debugging/formats/compact_1.replay")}};
}

std::vector<Parts> frameSeeds(const Bench& bench) {
  std::vector<Parts> seeds(2);
  World world(bench.game, Role::authority);
  FrameReader frames(world);
  begin(world, bench.start);
  const auto encode = [&] {
    const Frame& frame = frames.read();
    for (const int seat : {0, 1}) {
      const std::string bytes = encodeFrame(frame, Seat{seat});
      seeds[seat].push_back(bytes.substr(0, bytes.size() - sizeof(std::uint64_t)));
    }
  };
  playScene(bench, world, [&] { world.step(); }, encode);
  return seeds;
}

}  // namespace troupe::fuzz
