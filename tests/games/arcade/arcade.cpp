#include "games/arcade/arcade.hpp"

#include <troupe/premade/classes.hpp>
#include <troupe/premade/game.gen.hpp>

#include "rock.gen.hpp"

namespace troupe::test {

Game gameWith(const detail::RulesDefinition& rules) {
  return {"arcade",
          {&Rock::classInfo(), &Ship::classInfo(), &Shot::classInfo()},
          premade::classes(),
          premade::game::definition(),
          &rules};
}

Level rocks(int count) {
  Rng rng(1);
  Level level;
  for (int i = 0; i < count; ++i) {
    level.actors.push_back({.actorClass = "Rock",
                            .position = rng.inBox({-99, -99, -99}, {99, 99, 99}),
                            .props = Value::map({{"grain", rng.integer(0, INT32_MAX)}})});
  }
  return level;
}

Guest::Guest(const Game& game, net::SimulatedNetwork::Link& link, net::ClientOptions options)
    : machine(link), client(game, machine, withCallbacks(std::move(options))), reader(client.world()) {
  client.world().onPhase([this](Phase phase) {
    if (phase == Phase::commands)
      machine.busyUntil = std::max(machine.busyUntil, machine.link->now()) + machine.stepCost;
  });
}

net::ClientOptions Guest::withCallbacks(net::ClientOptions options) {
  options.onInput = [this](Step step) { play ? play(step) : void(); };
  options.onStep = [this] { readFrame(); };
  options.onConfirmed = [this](Step step, std::uint64_t hash) { EXPECT_TRUE(hashes.emplace(step, hash).second); };
  options.onDesync = [this](const net::Desync& desync) { desyncs.push_back(desync); };
  return options;
}

void Guest::readFrame() {
  const Frame& frame = reader.read();
  fullFrames += frame.full ? 1 : 0;
  if (frame.full) shown.clear();
  for (const ActorId id : frame.despawns) EXPECT_EQ(shown.erase(id), 1);
  for (const ActorId id : frame.spawns) EXPECT_TRUE(shown.insert(id).second);
  EXPECT_TRUE(std::ranges::equal(shown, frame.actors, {}, {}, &FrameActor::id));

  for (const Cue& cue : frame.cues) EXPECT_TRUE(cues.emplace(cue.id != 0 ? cue.id : cues.size(), cue).second);
  for (const std::uint64_t id : frame.cancelled) cancelledCues += static_cast<int>(cues.erase(id));
  for (const SeatView& view : frame.seats) {
    for (const SeatMessage& message :
         view.seat == client.seat() ? std::span(view.messages) : std::span<const SeatMessage>())
      echoes.push_back(static_cast<int>(*message.data.find("number")->toInteger()));
  }
  if (look) look(frame);
}

void Guest::fire() {
  client.input().press(input::fire);
  ++presses;
}

void Guest::note() { client.input().send(game::Note{.number = ++notes}); }

Match::Match(net::Conditions conditions, net::ServerOptions options, std::uint64_t seed, const Game& game)
    : network(conditions, seed),
      world(game, Role::authority),
      server(world, network, withCallbacks(std::move(options))),
      seed_(seed) {}

net::ServerOptions Match::withCallbacks(net::ServerOptions options) {
  options.onStep = [this] { hashes.push_back(world.hash()); };
  options.onNotice = [this](const std::string& line) { notices.push_back(line); };
  return options;
}

Guest& Match::join(net::ClientOptions options, const Game* game) {
  return guests.emplace_back(game != nullptr ? *game : world.game(), network.addLink(), std::move(options));
}

Guest& Match::joinBusy() {
  Guest& guest = join();
  guest.play = [&guest, rng = std::make_shared<Rng>(seed_ * 100 + guests.size())](Step /*step*/) {
    // Slowly, so that no correction moves a cue far enough to be another.
    if (rng->chance(0.1F))
      guest.client.input().set(input::move, Vec2{rng->uniform(-0.2F, 0.2F), rng->uniform(-0.2F, 0.2F)});
    if (rng->chance(0.1F)) guest.fire();
    if (rng->chance(0.02F)) guest.note();
  };
  return guest;
}

void Match::run(double seconds) {
  for (auto turns = std::llround(seconds * 2 / stepSeconds); turns > 0; --turns) {
    network.advance(stepSeconds / 2);
    if (onTurn) onTurn();
    server.update();
    for (Guest& guest : guests) {
      if (guest.machine.busyUntil <= network.now()) guest.client.update();
    }
  }
}

void Match::finish() {
  for (Guest& guest : guests) guest.play = {};
  run(2);
  server.end();
  run(5);
  EXPECT_TRUE(server.isOver());
}

void Match::expectAgreement(Guest& guest) const {
  ASSERT_EQ(guest.client.status(), Status::ended) << guest.client.reason();
  EXPECT_EQ(guest.client.world().now(), world.now());
  EXPECT_EQ(guest.client.world().hash(), world.hash());
  ASSERT_FALSE(guest.hashes.empty());
  EXPECT_EQ(guest.hashes.rbegin()->first, world.now());
  for (const auto& [step, hash] : guest.hashes) ASSERT_EQ(hash, hashes.at(step.value)) << "step " << step.value;
}

void Match::expectAllInputsOnce(const Guest& guest) const {
  const Seat seat = *guest.client.seat();
  EXPECT_EQ(world.get(seat, game::seatState::presses), guest.presses);
  EXPECT_EQ(world.get(seat, game::seatState::notes), guest.notes);
  EXPECT_TRUE(world.get(seat, game::seatState::notesInOrder));
}

}  // namespace troupe::test
