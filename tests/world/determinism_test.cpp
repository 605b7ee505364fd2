#include "games/stage/busy_world.hpp"
#include "games/stage/stage.hpp"
#include "support/property.hpp"

namespace troupe::test {
namespace {

/// For each step, the seed of a random command; a seed that is even stands for none.
using Moves = std::vector<std::uint32_t>;
using Hashes = std::vector<std::uint64_t>;

struct Scene {
  const char* name;
  int crowd;
  int cases;
};

void PrintTo(const Scene& scene, std::ostream* out) { *out << scene.name; }

class Determinism : public Stage, public testing::WithParamInterface<Scene> {
 public:
  static constexpr std::size_t stepCount = 80;

  Determinism() { cueBusyPlay(); }

  static Moves anyMoves() {
    return *rc::gen::container<Moves>(stepCount, rc::gen::resize(100, rc::gen::arbitrary<std::uint32_t>()));
  }

  static void submit(World& into, std::uint32_t move) {
    if (move % 2 == 1) into.submit(randomCommand(move));
  }

  /// The hash before the moves, and after each.
  static Hashes play(World& in, std::span<const std::uint32_t> moves) {
    Hashes hashes{in.hash()};
    for (const std::uint32_t move : moves) {
      submit(in, move);
      in.step();
      hashes.push_back(in.hash());
    }
    return hashes;
  }

  /// Plays up to a random step, and returns the moves that are left.
  Moves playPart() {
    const Moves moves = anyMoves();
    const auto played = *rc::gen::resize(100, rc::gen::inRange<std::ptrdiff_t>(0, stepCount - 10));
    begin(world, start);
    play(world, std::span(moves).first(played));
    return {moves.begin() + played, moves.end()};
  }

  RunStart start{std::make_shared<Level>(busyLevel(GetParam().crowd)), 7};
};

// The crowd's tables begin above 1,024 rows, and shrink below that.
INSTANTIATE_TEST_SUITE_P(Busy, Determinism, testing::Values(Scene{"small", 0, 40}, Scene{"acrossBlocks", 1024, 4}));

TEST_P(Determinism, TheCachedHashIsTheHashFromScratch) {
  forAll(GetParam().cases, [&] {
    begin(world, start);
    for (const std::uint32_t move : anyMoves()) {
      submit(world, move);
      world.step();
      RC_ASSERT(world.hash() == world.hashFromScratch());
    }
  });
}

TEST_P(Determinism, AWorldThatWentAnotherWayContinuesFromASnapshotWithTheSameHashes) {
  Snapshot snapshot;
  forAll(GetParam().cases, [&] {
    const Moves rest = playPart();
    world.snapshot(snapshot);
    const Hashes expected = play(world, rest);
    world.restore(snapshot);
    play(world, anyMoves());
    world.restore(snapshot);
    RC_ASSERT(world.hash() == world.hashFromScratch());
    RC_ASSERT(play(world, rest) == expected);
  });
}

TEST_P(Determinism, AFreshWorldContinuesFromASnapshotWithTheSameHashes) {
  forAll(GetParam().cases, [&] {
    const Moves rest = playPart();
    Snapshot snapshot;
    world.snapshot(snapshot);
    World fresh(game);
    fresh.restore(snapshot);
    RC_ASSERT(play(fresh, rest) == play(world, rest));
  });
}

TEST_P(Determinism, AFreshWorldContinuesFromASaveFileWithTheSameHashes) {
  forAll(GetParam().cases, [&] {
    const Moves rest = playPart();
    World fresh(game);
    restore(fresh, savedThroughFile());
    RC_ASSERT(play(fresh, rest) == play(world, rest));
  });
}

TEST_P(Determinism, ARecordingVerifies) {
  forAll(GetParam().cases, [&] {
    Recorder recorder(world, start, folder / "run.replay");
    for (const std::uint32_t move : anyMoves()) {
      submit(world, move);
      recorder.step();
    }
    recorder.finish();
    const Verdict verdict = Replay(folder / "run.replay").verify(game);
    RC_ASSERT(verdict.matches);
    RC_ASSERT(verdict.found == world.hash());
  });
}

TEST_P(Determinism, LookingAtAWorldChangesNoHash) {
  forAll(2, [&] {
    World watched(game);
    watched.keepEvents(true);
    begin(watched, start);
    begin(world, start);
    Snapshot snapshot;
    for (const std::uint32_t move : anyMoves()) {
      watched.snapshot(snapshot);
      if (move % 32 == 0) saveOf(watched);
      for (const Actor each : watched.all()) each.overlaps().count();
      RC_ASSERT(play(watched, std::array{move}) == play(world, std::array{move}));
    }
  });
}

}  // namespace
}  // namespace troupe::test
