#include "games/arcade/arcade.hpp"
#include "support/heap.hpp"

namespace troupe::test {
namespace {

class PackedInputs : public testing::Test {
 public:
  PackedInputs() {
    for (World* each : {&world, &twin}) {
      each->submit(command::Join{first});
      each->submit(command::Spawn{{.actorClass = "Rock", .name = "rock"}});
      each->step();
    }
  }

  /// Runs a step with these bytes, and returns why any of them were refused.
  std::vector<std::string> refusalsOf(std::string_view bytes, Seat seat = first) {
    world.submit(seat, bytes);
    world.step();
    std::vector<std::string> reasons;
    for (const Event& warning : world.warnings()) reasons.emplace_back(warning.reason.text());
    return reasons;
  }

  static game::Note fullNote() {
    game::Note note{.number = 1,
                    .topic = "météo",
                    .about = ActorId{1},
                    .words = "héllo",
                    .kind = "Rock",
                    .place = Vec3{1, -0.0F, 3}};
    while (!note.marks.full()) note.marks.push_back(1'000'000);
    return note;
  }

  World world{makeGame()};
  World twin{makeGame()};
  PackedInput packed{world};
};

TEST_F(PackedInputs, TheyDoWhatTheCommandsDo) {
  const std::vector<Command> commands{
      command::Input{first, Value::map({{"move", Value::list({0.5F, -0.0F})}, {"jump", true}, {"stance", "low"}})},
      command::Press{first, "fire"},
      command::Message{first, "note", Value::map({{"number", 1}, {"topic", "rain"}, {"about", "player0"}})}};
  for (const Command& command : commands) twin.submit(command);
  twin.step();

  packed.set(input::move, {0.5F, -0.0F});
  packed.hold(input::jump);
  packed.set(game::input::stance, game::Stance::low);
  packed.press(input::fire);
  packed.send(game::Note{.number = 1, .topic = "rain", .about = ActorId{1}});
  PackedInput converted(world);
  for (const Command& command : commands) converted.add(command);
  EXPECT_EQ(converted.bytes(), packed.bytes());

  EXPECT_THAT(refusalsOf(packed.bytes()), IsEmpty());
  EXPECT_EQ(world.hash(), twin.hash());
  EXPECT_EQ(world.get(first, game::seatState::topic), "rain");
}

TEST_F(PackedInputs, MakingAndCarryingThemOutAllocatesNothing) {
  if (!heapIsObserved()) GTEST_SKIP();
  const game::Note note = fullNote();
  const auto play = [&] {
    for (int step = 0; step < 100; ++step) {
      packed.clear();
      packed.set(input::move, {static_cast<float>(step), 0});
      packed.press(input::jump);
      packed.send(note);
      world.submit(first, packed.bytes());
      world.step();
    }
  };
  play();
  EXPECT_EQ(allocationsOf(play), 0);
  EXPECT_EQ(world.get(first, game::seatState::notes), 200);
}

TEST_F(PackedInputs, EachItemThatBreaksARuleIsRefusedAlone) {
  const std::string longName(2049, 'x');
  const std::vector<std::pair<std::function<void()>, std::string>> cases{
      {[&] { packed.set(game::input::throttle, 1.5F); }, "throttle"},
      {[&] { packed.set(game::input::stance, static_cast<game::Stance>(2)); }, "stance"},
      {[&] { packed.send(game::Note{.about = ActorId{9}}); }, "no actor \"#9\""},
      {[&] { packed.send(game::Note{.about = ActorId{2}}); }, "must be of class Ship"},
      {[&] { packed.send(game::Note{.kind = "Dragon"}); }, "no class \"Dragon\""},
      {[&] { packed.send(game::Note{.marks = {-1}}); }, "a value that it cannot have"},
      {[&] { packed.send(game::Note{.topic = longName}); }, "2048 bytes"}};
  for (int presses = 1; const auto& [add, words] : cases) {
    packed.clear();
    add();
    packed.press(input::fire);
    EXPECT_THAT(refusalsOf(packed.bytes()), ElementsAre(HasSubstr(words)));
    EXPECT_EQ(world.get(first, game::seatState::presses), presses++);
  }
  EXPECT_EQ(world.get(first, game::seatState::notes), 0);
  EXPECT_THAT(refusalsOf(packed.bytes(), second), testing::Each(HasSubstr("seat 1 has not joined")));
  EXPECT_THROW(packed.add(command::Join{first}), InputError);
}

TEST_F(PackedInputs, AReplayOfAnyBytesVerifies) {
  packed.set(input::move, {0.25F, 1});
  packed.set(game::input::throttle, 0.5F);
  packed.hold(input::sprint);
  packed.press(input::fire);
  game::Note note = fullNote();
  packed.send(note);
  note.marks = {3};
  const std::string whole(packed.bytes());
  packed.clear();
  packed.send(note);
  packed.set(game::input::throttle, 1.0F);

  const std::filesystem::path path = testing::TempDir() + "arcade_packed.replay";
  Recorder recorder(world, {.save = std::make_shared<Save>(saveOf(world))}, path);
  world.submit(first, whole);
  recorder.step();
  EXPECT_EQ(world.get(first, game::seatState::marks), 400) << "although as JSON it is over 2 KiB";

  Rng rng(1);
  for (int step = 0; step < 3000; ++step) {
    std::string bytes(packed.bytes());
    bytes[rng.integer(1, static_cast<int>(bytes.size()) - 1)] = static_cast<char>(rng.next());
    if (bytes.find_first_of("\x0e\x13\x8e\x93") != std::string::npos)
      continue;  // They could begin `crash` or `travel`.
    world.submit(first, bytes);
    recorder.step();
  }
  recorder.finish();
  EXPECT_GT(world.get(first, game::seatState::notes), 500);
  EXPECT_TRUE(Replay(path).verify(world.game()).matches);
}

}  // namespace
}  // namespace troupe::test
