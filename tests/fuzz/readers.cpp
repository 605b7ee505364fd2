#include "readers.hpp"

#include <troupe/io/frame_codec.hpp>
#include <troupe/io/json.hpp>
#include <troupe/io/level_file.hpp>

#include "core/hash.hpp"
#include "io/replay/replay_blocks.hpp"
#include "io/script/expectations.hpp"

namespace troupe::fuzz {
namespace {

constexpr int stepsToPlay = 4;

void require(bool holds, const char* rule) {
  if (!holds) throw std::logic_error(rule);
}

/// For what may not be refused any more.
template <class Work>
void mustAccept(Work work) {
  try {
    work();
  } catch (const InputError& refusal) {
    throw std::logic_error(refusal.what());
  }
}

/// Returns the path of the first. Those that the input lacks are empty.
std::filesystem::path writeFiles(const Bench& bench, std::span<const std::string_view> names, const Parts& files) {
  for (std::size_t i = 0; i < names.size(); ++i) writeFile(bench.scratch / names[i], i < files.size() ? files[i] : "");
  return bench.scratch / names.front();
}

void requireSavable(World& world) {
  const std::uint64_t hash = world.hash();
  mustAccept([&] { restore(world, {fromJson(toJson(saveOf(world).content))}); });
  require(world.hash() == hash, "a save does not restore the world that it was taken of");
}

void writeBlocks(const std::filesystem::path& path, const Parts& blocks) {
  detail::BlockWriter writer(path);
  for (const std::string_view block : blocks) {
    if (!block.empty()) writer.write(static_cast<detail::BlockKind>(block.front() - '0'), block.substr(1));
  }
  writer.finish();
}

}  // namespace

Bench::Bench(std::filesystem::path scratchFolder)
    : scratch(std::move(scratchFolder)),
      scene(TROUPE_SOURCE_DIR "/tests/fuzz/scene"),
      game(makeGame()),
      start{.level = std::make_shared<Level>(readLevel(scene / "level.yaml", game))},
      script(readScript(scene / "script.yaml", game)) {}

void play(World& world, const Script& script) {
  detail::ExpectationChecker expectations(world, script.expectations(), nullptr);
  FrameReader frames(world);
  for (int step = 0; step < stepsToPlay; ++step) {
    script.submitNext(world);
    world.step();
    expectations.check();
  }
  frames.read();
  require(world.hash() == world.hashFromScratch(), "the hash depends on a cache");
}

void tryLevel(Bench& bench, const Parts& files) {
  const Level level = readLevel(writeFiles(bench, levelFiles, files), bench.game);
  bench.world.reset();
  mustAccept([&] { bench.world.load(level); });
  play(bench.world, {});
  requireSavable(bench.world);
}

void tryScript(Bench& bench, const Parts& files) {
  const Script script = readScript(writeFiles(bench, scriptFiles, files), bench.game);
  begin(bench.world, bench.start);
  play(bench.world, script);
  requireSavable(bench.world);
}

void trySave(Bench& bench, const Parts& files) {
  writeFile(bench.scratch / "save", files.front());
  const Save save = readSave(bench.scratch / "save", {.force = true});
  restore(bench.world, save, {.dropUnknown = files.front().size() % 2 == 0});
  play(bench.world, bench.script);
}

void tryReplay(Bench& bench, const Parts& blocks) {
  const std::filesystem::path path = bench.scratch / "replay";
  blocks.front().starts_with('\x89') ? writeFile(path, blocks.front()) : writeBlocks(path, blocks);
  const Replay replay(path, {.partial = true});
  if (replay.verify(bench.game).matches) return;
  begin(bench.world, replay.start());
  play(bench.world, replay.script());
}

void tryFrames(Bench& bench, const Parts& frames) {
  applyFrame(bench.client, encodeFrame({.number = 1, .full = true}, Seat{0}));
  FrameReader shown(bench.client);
  for (std::string frame : frames) {
    const std::uint64_t checksum = detail::hashOf(frame);
    applyFrame(bench.client, frame.append(reinterpret_cast<const char*>(&checksum), sizeof checksum));
    encodeFrame(shown.read(), Seat{0});
  }
}

}  // namespace troupe::fuzz
