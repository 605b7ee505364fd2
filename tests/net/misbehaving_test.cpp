// Clients that flood, lie or stall, beside one that plays.
#include "games/arcade/arcade.hpp"
#include "net/build_facts.hpp"
#include "net/channel.hpp"
#include "support/heap.hpp"

namespace troupe::test {
namespace {

using detail::MessageKind;

/// A client that says whatever a test has it say.
class Rogue {
 public:
  explicit Rogue(Match& match) : link(&match.network.addLink()), channel(*link, {}, detail::maxServerMessageBytes) {
    std::string hello;
    detail::appendCount(hello, detail::protocolVersion);
    hello += net::newTicket() + std::string(2, '\0');
    detail::BuildFacts(match.world.game()).appendTo(hello);
    channel.post(MessageKind::hello, hello);
    channel.post(MessageKind::ready);
  }

  void input(Step step, std::string_view bytes) {
    std::string head;
    detail::appendCount(head, step - std::exchange(lastInput_, step));
    channel.post(MessageKind::input, head, bytes);
  }

  void update() {
    while (const auto packet = link->receive()) channel.receive(packet->bytes);
    while (auto message = channel.next()) {
      if (message->kind == MessageKind::end) farewell = message->content.rest().substr(1);
    }
    channel.flush();
  }

  net::SimulatedNetwork::Link* link;
  detail::Channel channel;
  std::string farewell;

 private:
  Step lastInput_;
};

class Misbehaving : public testing::Test {
 public:
  Misbehaving() { match.run(2); }

  /// With the rogue in seat 1, which does this in each turn.
  void runWith(const std::function<void()>& mischief, double seconds) {
    match.onTurn = [&] { rogue.update(); };
    match.run(0.5);
    EXPECT_TRUE(match.world.hasJoined(second));
    match.onTurn = mischief;
    const Step from = match.world.now();
    match.run(seconds);
    EXPECT_NEAR(match.world.now() - from, seconds * 60, 1);
    match.onTurn = {};
  }

  /// Its message is refused with these words, and its seat is freed.
  void expectDismissal(const std::function<void()>& lie, const std::string& words) {
    runWith(
        [&, isFirst = true]() mutable {
          if (std::exchange(isFirst, false)) lie();
          rogue.update();
        },
        2);
    EXPECT_THAT(rogue.farewell, HasSubstr(words));
    EXPECT_FALSE(match.world.hasJoined(second));
  }

  void TearDown() override {
    match.finish();
    match.expectAgreement(honest);
    match.expectAllInputsOnce(honest);
    EXPECT_EQ(honest.client.stats().states, 1);
    EXPECT_EQ(honest.fullFrames, 1);
  }

  Match match{{.latency = 0.05}};
  Guest& honest = match.joinBusy();
  Rogue rogue{match};
  PackedInput packed{match.world};
};

TEST_F(Misbehaving, AnInputThatIsNoneOfTheGames) {
  expectDismissal([&] { rogue.input(match.world.now() + 9, "\xff\x7f"); }, "the game has no such");
}

TEST_F(Misbehaving, AnInputForTheFarFuture) {
  expectDismissal([&] { rogue.input(match.world.now() + 1000, ""); }, "too far ahead");
}

TEST_F(Misbehaving, AMessageThatOnlyAServerSends) {
  expectDismissal([&] { rogue.channel.post(MessageKind::step); }, "no kind that a client sends");
}

TEST_F(Misbehaving, AHugeMessageIsRefusedAtItsFirstBytes) {
  expectDismissal([&] { rogue.channel.post(MessageKind::input, std::string(50'000'000, 'x')); }, "too long");
}

TEST_F(Misbehaving, AnInputThatWouldFailTheStepIsLeftOut) {
  packed.press(input::fire);
  packed.send(game::Crash{});
  expectDismissal([&] { rogue.input(match.world.now() + 9, packed.bytes()); }, "crashed");
}

TEST_F(Misbehaving, ValuesOutOfRangeAreRefusedAlikeEverywhere) {
  packed.set(game::input::throttle, 2.0F);
  packed.set(game::input::stance, static_cast<game::Stance>(9));
  packed.send(game::Note{.number = 1, .about = ActorId{999}});
  runWith(
      [&, step = Step{}]() mutable {
        if (match.world.now() + 9 > step) rogue.input(step = match.world.now() + 9, packed.bytes());
        rogue.update();
      },
      2);
  EXPECT_EQ(match.world.input(second, game::input::throttle), 0);
  EXPECT_EQ(match.world.get(second, game::seatState::notes), 0);
}

TEST_F(Misbehaving, AFloodOfInputCostsTheOthersLittleAndEndsInDismissal) {
  for (int i = 0; i < 8000; ++i) packed.press(input::jump);
  const std::int64_t before = honest.machine.link->bytesDown;
  runWith(
      [&, step = Step{}]() mutable {
        if (match.world.now() + 9 > step) rogue.input(step = match.world.now() + 9, packed.bytes());
        rogue.update();
      },
      10);
  EXPECT_THAT(rogue.farewell, HasSubstr("more input than a seat may"));
  EXPECT_LT(honest.machine.link->bytesDown - before, 10 * 8000);
}

TEST_F(Misbehaving, AskingForTheStateAllTheTimeGetsItOnceASecond) {
  const std::int64_t before = match.server.stats().states;
  runWith(
      [&] {
        rogue.channel.post(MessageKind::askState, "\x01");
        rogue.update();
      },
      10);
  EXPECT_LE(match.server.stats().states - before, 1 + 11);
  EXPECT_LT(match.notices.size(), 20);
}

TEST_F(Misbehaving, OneThatTalksAndNeverListensIsDroppedLikeOneThatIsGone) {
  const std::int64_t before = match.server.stats().states;
  runWith([&] { rogue.channel.flush(); }, 31);
  EXPECT_FALSE(match.world.hasJoined(second));
  EXPECT_EQ(match.server.stats().states - before, 1);
}

TEST_F(Misbehaving, NoiseFromEverMoreConnectionsTakesNoMoreMemory) {
  Rng rng(1);
  net::SimulatedNetwork::Link& link = match.network.addLink();
  std::uint64_t connection = 0;
  const auto noise = [&] {
    for (int i = 0; i < 10; ++i) {
      std::string bytes(rng.integer(0, 30), 0);
      for (char& byte : bytes) byte = static_cast<char>(rng.chance(0.5F) ? 0 : rng.next());
      link.send(net::ConnectionId{++connection}, bytes);
    }
    while (link.receive()) continue;
    rogue.update();
  };
  const std::size_t before = heapInUse();
  runWith(noise, 20);
  EXPECT_LT(heapInUse(), before + 2'000'000);
}

TEST(ServerFailure, AStepThatFailsWhateverTheInputsEndsTheMatchAndIsRecorded) {
  const std::filesystem::path path = testing::TempDir() + "arcade_failed.replay";
  std::optional<Recorder> recorder;
  Match match({.latency = 0.05}, {.step = [&] { recorder->step(); }});
  recorder.emplace(match.world, RunStart{}, path);
  Guest& guest = match.join();
  guest.play = [&](Step /*step*/) { guest.fire(); };
  match.run(2);
  match.world.submit(command::Message{first, "crash"});
  EXPECT_THROW(match.run(1), StepError);
  match.run(1);
  EXPECT_TRUE(match.server.isOver());
  EXPECT_EQ(guest.client.status(), Status::failed);
  EXPECT_THAT(guest.client.reason(), HasSubstr("crashed"));
  recorder->finish();
  EXPECT_THROW(Replay(path).verify(match.world.game()), StepError);
}

TEST(ServerFailure, AReplayHasWhatHappenedAndNotWhatWasLeftOut) {
  const std::filesystem::path path = testing::TempDir() + "arcade_match.replay";
  std::optional<Recorder> recorder;
  Match match({.latency = 0.1, .loss = 0.1F}, {.players = 4, .step = [&] { recorder->step(); }});
  recorder.emplace(match.world, RunStart{}, path);
  for (int i = 0; i < 4; ++i) match.joinBusy();
  match.run(3);
  for (const int culprit : {1, 2}) match.guests[culprit].client.input().send(game::Crash{});
  match.finish();
  recorder->finish();
  EXPECT_EQ(match.world.seats().size(), 2);
  const Verdict verdict = Replay(path).verify(match.world.game());
  EXPECT_TRUE(verdict.matches);
  EXPECT_EQ(verdict.found, match.world.hash());
}

}  // namespace
}  // namespace troupe::test
