#include "games/stage/busy_world.hpp"
#include "games/stage/stage.hpp"
#include "io/snapshot/snapshot_format.hpp"

namespace troupe::test {
namespace {

class EncodedSnapshots : public Stage {
 public:
  EncodedSnapshots() {
    cueBusyPlay();
    world.load(busyLevel(5));
  }
};

TEST_F(EncodedSnapshots, ARunContinuesExactlyFromOneOfAnyStep) {
  for (std::uint64_t step = 0; step < 150; ++step) {
    World other(game);
    other.restore(decodeSnapshot(game, encodeSnapshot(world)));
    EXPECT_TRUE(step % 25 != 0 || saveOf(other).content == saveOf(world).content) << "with its names and capacities";
    for (World* each : {&world, &other}) {
      each->submit(randomCommand(step));
      each->step();
    }
    ASSERT_EQ(other.hash(), world.hash()) << "step " << step;
  }
}

TEST_F(EncodedSnapshots, OneThatIsCutShortOrIsSomethingElseIsRefused) {
  const std::string bytes = encodeSnapshot(world);
  for (std::size_t size = 0; size < bytes.size(); size += 1 + size / 4)
    EXPECT_THROW(decodeSnapshot(game, bytes.substr(0, size)), InputError);
  EXPECT_THROW(decodeSnapshot(game, bytes + "x"), InputError);
  EXPECT_THAT(thrownBy([&] { decodeSnapshot(game, "{}"); }), HasSubstr("not an encoded snapshot"));
  std::string content = detail::snapshotContentOf(world);
  content[0] ^= 1;
  EXPECT_THAT(thrownBy([&] { detail::snapshotFromContent(game, content); }), HasSubstr("other definitions"));
}

TEST_F(EncodedSnapshots, NoChangedByteGivesAnotherStateAndWithoutTheHashNoneGivesOneThatCannotBeSaved) {
  run(40);
  const std::string whole = detail::snapshotContentOf(world);
  const std::uint64_t hash = world.hash();
  Rng rng(1);
  int accepted = 0;
  for (int round = 0; round < 300; ++round) {
    std::string content = whole;
    char& byte = content[rng.integer(0, static_cast<int>(content.size()) - 1)];
    byte = static_cast<char>(byte + rng.integer(1, 255));
    const bool checksHash = round % 3 == 0;
    const std::string refusal =
        thrownBy<InputError>([&] { world.restore(detail::snapshotFromContent(game, content, checksHash)); });
    if (refusal != "nothing was thrown") continue;
    ++accepted;
    ASSERT_TRUE(!checksHash || world.hash() == hash);
    ASSERT_NO_THROW(toJson(saveOf(world).content));
  }
  EXPECT_GT(accepted, 20);
}

}  // namespace
}  // namespace troupe::test
