#include "core/hash.hpp"
#include "games/parlour/parlour.hpp"

namespace troupe::test {
namespace {

using Frames = Parlour;
using Clients = Parlour;

// Client-side code cannot write state: each of these would compile in a hook, and does not there.
template <class Self>
concept Moves = requires(Self self) { self.setPosition(Vec3{}); };
template <class Self>
concept SetsProps = requires(Self self) { self.setLit(false); };
template <class Self>
concept Destroys = requires(Self self) { self.destroy(); };
template <class Self>
concept SeesCosmetics = requires(Self self) { self.flickers(); };
template <class Ctx>
concept Spawns = requires(Ctx& ctx) { ctx.template spawn<Lamp>(); };
template <class Ctx>
concept Draws = requires(Ctx& ctx) { ctx.rng(); };
template <class Ctx>
concept SetsGlobals = requires(Ctx& ctx) { ctx.set(game::globals::score, 1); };
template <class Ctx>
concept FindsWritableActors =
    Moves<decltype(std::declval<Ctx&>().named(""))> || Moves<decltype(std::declval<Ctx&>().all().first())>;

static_assert(Moves<Lamp> && SetsProps<Lamp> && Destroys<Lamp> && !SeesCosmetics<Lamp>);
static_assert(!Moves<Lamp::Client> && !SetsProps<Lamp::Client> && !Destroys<Lamp::Client> &&
              SeesCosmetics<Lamp::Client>);
static_assert(Spawns<Context> && Draws<Context> && SetsGlobals<Context> && FindsWritableActors<Context>);
static_assert(!Spawns<ClientContext> && !Draws<ClientContext> && !SetsGlobals<ClientContext> &&
              !FindsWritableActors<ClientContext>);
static_assert(!std::is_convertible_v<Lamp::Client, Actor> && !std::is_convertible_v<ClientContext&, Queries&>);

Command spawnLamp(const char* name, Vec3 velocity = {}) {
  return command::Spawn{{.actorClass = "Lamp", .name = name, .velocity = velocity}};
}

const FrameActor& actorIn(const Frame& frame, Name name) {
  return frame.actors.at(std::ranges::find(frame.actors, name, &FrameActor::name) - frame.actors.begin());
}

/// Who is where.
Calls placesIn(const World& world) {
  Calls places;
  for (const Actor actor : world.all()) {
    const Value place = Value::list({actor.position(), actor.rotation(), actor.scale()});
    places.push_back(std::to_string(actor.id().value) + actor.label() + toJson(place));
  }
  return places;
}

/// The bytes with a checksum that matches them.
std::string resealed(std::string bytes) {
  const std::uint64_t checksum = detail::hashOf(bytes);
  return bytes.append(reinterpret_cast<const char*>(&checksum), sizeof checksum);
}

TEST_F(Frames, HaveSpawnsDespawnsAndBothTransforms) {
  FrameReader reader(world);
  EXPECT_TRUE(reader.read().full);
  run({spawnLamp("a", {30, 0, 0})});
  const ActorId a = world.named("a");
  EXPECT_EQ(reader.read().spawns, std::vector{a});
  run();
  const Frame& frame = reader.read();
  EXPECT_FALSE(frame.full);
  EXPECT_THAT(frame.spawns, IsEmpty());
  EXPECT_NEAR(actorIn(frame, "a").at(0.25F).position.x, 1.25, 1e-5);
  run({command::Destroy{"a"}});
  EXPECT_EQ(reader.read().despawns, std::vector{a});
}

TEST_F(Frames, DoNotInterpolateATeleportNorWhatItCarries) {
  FrameReader reader(world);
  run({spawnLamp("a"), spawnLamp("b"), spawnLamp("c"), command::Attach{"b", "a"}});
  reader.read();
  run({command::Teleport{"a", {50, 0, 0}}});
  const Frame& frame = reader.read();
  EXPECT_EQ(actorIn(frame, "b").at(0).position.x, 50);
  EXPECT_FALSE(actorIn(frame, "c").teleported);
  run();
  EXPECT_FALSE(actorIn(reader.read(), "a").teleported);
}

TEST_F(Frames, ShowMeshesLightsTextAndSoundsWhileTheyAreOn) {
  FrameReader reader(world);
  run({spawnLamp("a")});
  const Color white{1, 1, 1, 1};
  EXPECT_EQ(actorIn(reader.read(), "a").looks,
            (std::vector<Look>{{"root", {}, MeshLook{"lamp", {1, 0, 0, 1}}},
                               {"bulb", {{0, 2, 0}}, LightLook{LightLook::Kind::spot, white, 1, 10, 30, 45}},
                               {"sign", {}, TextLook{"Open", white, 0.25F}},
                               {"hum", {}, SoundLook{"hum", 0.5F, 20, true}}}));
  parlourLog.glitter = [](ClientContext& ctx) { ctx.named("a").hideLook("root"); };
  run({command::SetProps{"a", Value::map({{"lit", false}, {"label", "Shut"}})}});
  const std::vector<Look>& looks = actorIn(reader.read(), "a").looks;
  ASSERT_EQ(looks.size(), 2);
  EXPECT_EQ(std::get<TextLook>(looks[0].what).text, "Shut");
}

TEST_F(Frames, ShowWhatClientCodeHasMadeOfALookUntilItIsReset) {
  FrameReader reader(world);
  parlourLog.glitter = [](ClientContext& ctx) {
    ctx.named("a").setLookColor("sign", {0, 1, 0, 1});
    ctx.named("a").setLookText("sign", "Sale");
  };
  run({spawnLamp("a")});
  const auto sign = [&] { return std::get<TextLook>(actorIn(reader.read(), "a").looks.at(2).what); };
  EXPECT_EQ(sign(), (TextLook{"Sale", {0, 1, 0, 1}, 0.25F}));
  parlourLog.glitter = [](ClientContext& ctx) { ctx.named("a").resetLook("sign"); };
  run();
  EXPECT_EQ(sign(), (TextLook{"Open", {1, 1, 1, 1}, 0.25F}));
}

TEST_F(Frames, ShowTheBarsThatWereSetAndNotRemoved) {
  run({command::Join{first}});
  runWith([](Context& ctx) {
    for (const Name bar : {"air", "luck", "mana"}) ctx.hud(first).setBar(bar, 0.5F);
    for (const Name bar : {"luck", "never set"}) ctx.hud(first).removeBar(bar);
  });
  EXPECT_EQ(FrameReader(world).read().seats.at(0).bars, (std::vector<HudBar>{{"air", 0.5F}, {"mana", 0.5F}}));
}

TEST_F(Frames, ShowATimedMessageForItsTimeAndTheCameraWhileItLives) {
  FrameReader reader(world);
  run({command::Join{first}, spawnLamp("a")});
  runWith([](Context& ctx) {
    ctx.hud(first).showMessage("Hello", 0.1F);
    ctx.setCamera(first, ctx.named("a"));
  });
  for (int step = 0; step < 3; ++step, run()) EXPECT_EQ(reader.read().seats.at(0).message, "Hello");
  EXPECT_EQ(reader.read().seats.at(0).message, "");
  EXPECT_EQ(reader.read().seats.at(0).camera->actor, world.named("a").id());
  run({command::Destroy{"a"}});
  const CameraView camera = *reader.read().seats.at(0).camera;
  EXPECT_EQ(std::pair(camera.actor, camera.fovDegrees), std::pair(world.pawn(first).id(), 75.0F));
  EXPECT_NEAR(camera.transform.position.y, 1.5, 0.02);
}

TEST_F(Frames, ARerunHasTheSameHashButNoCuesOrClientCodeAndARestoreResetsCosmetics) {
  FrameReader reader(world);
  parlourLog.rules = [](Context& ctx) { ctx.cue("ding", {1, 2, 3}); };
  run({spawnLamp("a", {1, 0, 0})});
  Snapshot snapshot;
  world.snapshot(snapshot);
  run();
  const std::uint64_t hash = world.hash();
  EXPECT_EQ(reader.read().cues.size(), 2);
  EXPECT_EQ(world.field(world.named("a"), "flickers"), Value(2));

  world.restore(snapshot);
  calls();
  world.rerunStep();
  EXPECT_EQ(world.hash(), hash);
  EXPECT_EQ(calls(), (Calls{"early", "tick", "rules", "tally"}));
  EXPECT_EQ(world.field(world.named("a"), "flickers"), Value(0));
  const Frame& frame = reader.read();
  EXPECT_TRUE(frame.full);
  EXPECT_THAT(frame.cues, IsEmpty());
}

TEST_F(Clients, NeitherClientSideCodeNorAReaderChangesTheHash) {
  World authority(rules, Role::authority);
  restore(authority, saveOf(world));
  FrameReader reader(world);
  for (World* each : {&world, &authority}) each->submit(spawnLamp("a", {1, 0, 0}));
  for (int step = 0; step < 5; ++step) {
    run();
    reader.read();
    calls();
    authority.step();
    EXPECT_THAT(calls(), testing::Not(testing::Contains("clientTick")));
    EXPECT_EQ(world.hashFromScratch(), authority.hashFromScratch());
  }
}

TEST_F(Clients, ShowTheAuthoritysTransformsFromFramesAloneAlsoWhenTheyJoinLateAndAfterARollback) {
  FrameReader reader(world);
  World early(rules, Role::client);
  World late(rules, Role::client);
  Snapshot snapshot;
  Rng rng(1);
  world.submit(command::Join{first});
  for (int count = 0; count < 120; ++count) {
    if (count == 70) world.snapshot(snapshot);
    if (count == 90) world.restore(snapshot);
    const ActorId someone{static_cast<std::uint64_t>(rng.integer(2, count + 2))};
    const Vec3 way = rng.inBox({-1, -1, -1}, {1, 1, 1});
    run({command::Spawn{{.actorClass = count % 2 == 0 ? "Lamp" : "TargetPoint", .velocity = way}},
         rng.chance(0.5F) ? Command(command::Destroy{someone})
                          : command::Teleport{someone, way, Quat::fromYaw(way.x * 180)}});
    const Frame& frame = reader.read();
    calls();
    applyFrame(early, encodeFrame(frame, first));
    ASSERT_EQ(placesIn(early), placesIn(world));
    ASSERT_EQ(early.now(), world.now());
    ASSERT_THAT(calls(), testing::Each(testing::AnyOf("clientTick", "glitter", "client tally")));
    if (count < 50) continue;
    applyFrame(late, encodeFrame(frame, second, count == 50 ? FrameContent::everything : FrameContent::changes));
    ASSERT_EQ(placesIn(late), placesIn(world));
  }
}

TEST_F(Clients, HaveDefaultFieldsButTheAuthoritysLooks) {
  FrameReader reader(world);
  World client(rules, Role::client);
  run({spawnLamp("a"), command::SetProps{"a", Value::map({{"label", "Shut"}})}});
  applyFrame(client, encodeFrame(reader.read(), first));
  EXPECT_EQ(client.named<Lamp>("a").label().view(), "Open");
  EXPECT_EQ(std::get<TextLook>(actorIn(FrameReader(client).read(), "a").looks.at(2).what).text, "Shut");
  EXPECT_THROW(client.step(), Error);
  EXPECT_THROW(client.submit(command::Destroy{"a"}), Error);
}

TEST_F(Clients, ReceiveOnlyTheirOwnSeatsHudAndMessages) {
  FrameReader reader(world);
  run({command::Join{first}, command::Join{second}, command::Message{second, "playCard", Value::map({{"card", 41}})}});
  runWith([](Context& ctx) {
    ctx.hud(first).setText("north wind");
    ctx.hud(second).setText("south wind");
    ctx.hud(second).setBar("secret", 2);
  });
  const Frame& frame = reader.read();
  for (const Seat seat : {first, Seat{3}}) {
    for (const char* secret : {"south wind", "secret", "dealt"}) {
      EXPECT_THAT(encodeFrame(frame, seat), testing::Not(HasSubstr(secret)));
    }
  }
  World client(rules, Role::client);
  FrameReader screen(client);
  applyFrame(client, encodeFrame(frame, second));
  const std::vector<SeatView>& views = screen.read().seats;
  ASSERT_EQ(views.size(), 1);
  EXPECT_EQ(views[0].text, "south wind");
  EXPECT_EQ(views[0].bars, (std::vector<HudBar>{{"secret", 1}}));
  EXPECT_EQ(views[0].messages.at(0).data, Value::map({{"cards", Value::list({41, 42})}}));
  EXPECT_EQ(client.pawn(second).name(), "player1");
}

TEST_F(Clients, RefuseAFrameThatIsDamagedOrOutOfTurnAndStayAsTheyWere) {
  FrameReader reader(world);
  World client(rules, Role::client);
  const std::string opening = encodeFrame(reader.read(), first);
  run({command::Join{first}, spawnLamp("a"), command::Destroy{"floor"}});
  const std::string next = encodeFrame(reader.read(), first);
  const auto refusal = [](const char* words) { return testing::ThrowsMessage<InputError>(HasSubstr(words)); };
  EXPECT_THAT([&] { applyFrame(client, next); }, refusal("full frame"));
  applyFrame(client, opening);
  const std::uint64_t hash = client.hash();
  EXPECT_THAT([&] { applyFrame(client, next.substr(0, next.size() - 1)); }, refusal("checksum"));
  EXPECT_THAT([&] { applyFrame(client, ""); }, refusal("not an encoded frame"));

  // With the checksum put right, each cut is refused, and each changed byte is either refused or another sound frame.
  const std::string content = next.substr(0, next.size() - sizeof hash);
  for (std::size_t at = 0; at < content.size(); ++at) {
    EXPECT_THROW(applyFrame(client, resealed(content.substr(0, at))), InputError);
    std::string changed = content;
    changed[at] = static_cast<char>(changed[at] ^ (1 << at % 8));
    try {
      applyFrame(client, resealed(changed));
      applyFrame(client, opening);
    } catch (const InputError&) {  // NOLINT(bugprone-empty-catch): the hash below tells that nothing changed.
    }
    ASSERT_EQ(client.hash(), hash) << at;
  }
  applyFrame(client, next);
  EXPECT_THAT([&] { applyFrame(client, next); }, refusal("does not follow"));
}

TEST(Clock, GivesWholeStepsAndTheFractionThatIsLeft) {
  Clock clock(60);
  EXPECT_EQ(clock.advance(2.5 / 60), 2);
  EXPECT_NEAR(clock.fraction(), 0.5, 1e-6);
  EXPECT_EQ(clock.advance(1.0 / 60, 0.5), 1);
  for (int frame = 0; frame < 1000; ++frame) ASSERT_EQ(clock.advance(1.0 / 60), 1);
}

TEST(Clock, DropsWhatIsBeyondFiveStepsAndRefusesNonsense) {
  Clock clock(60);
  EXPECT_EQ(clock.advance(10), 5);
  EXPECT_EQ(clock.advance(0), 0);
  EXPECT_THROW(clock.advance(-1), Error);
}

}  // namespace
}  // namespace troupe::test
