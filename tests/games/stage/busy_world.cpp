#include "games/stage/busy_world.hpp"

#include "games/stage/stage.hpp"

namespace troupe::test {
namespace {

constexpr std::array cast{"spawner", "lift", "gate", "zone", "arm", "finger", "low", "high", "rider", "guest"};

Vec3 somewhere(Rng& rng) { return rng.inBox({-2, 0.5F, -2}, {2, 3, 2}); }

template <class Items>
auto oneOf(const Items& items, Rng& rng) {
  return items[rng.integer(0, static_cast<int>(items.size()) - 1)];
}

void spawnSome(Context& ctx, Puppet& spawner) {
  const Vec3 place = somewhere(ctx.rng("places"));
  ctx.spawn<Brick>({.position = place, .velocity = {0, -4, 0}, .tags = {"debris"}, .health = 3, .lifeSpan = steps(30)});
  ctx.spawn<Mote>({.position = place, .lifeSpan = steps(10), .owner = spawner});
  ctx.spawn<Puppet>({.name = "guest", .position = place, .lifeSpan = steps(9)});  // Mostly, the name is in use.
  Actor spare = ctx.spawn("Understudy", {.lifeSpan = steps(20)});                 // Mostly, the table is full.
  if (spare) spare.attach(spawner, {.offset = place});
  spawner.emit(Puppet::Events::rang);
}

void tick(Context& ctx, Puppet& self) {
  const float time = static_cast<float>(ctx.now().value) * ctx.dt();
  if (self.name() == "lift") self.setPosition({5 + math::sin(time), 0.5F, 0});
  if (self.name() == "arm") self.setRotation(Quat::fromYaw(200 * time));
  if (self.name() != "zone") return;
  for (const Actor inside : self.overlaps()) ctx.heal(inside, 0.01F);
  for (Actor debris : ctx.withTag("debris")) {
    if (debris.hasTag("seen") && ctx.ofClass<Understudy>().count() > 0) debris.applyForce({1, 0, 0});
  }
}

}  // namespace

Level busyLevel(int crowd) {
  Level level;
  for (int i = 0; i < crowd; ++i) {
    const Vec3 place{static_cast<float>(10 + 2 * i), 1, 0};
    const float lifeSpan = i < 12 ? steps(3 * i + 1) : 0;
    const char* collision = std::array{"none", "overlap", "block"}[i % 3];
    level.actors.push_back({.actorClass = "Puppet",
                            .position = place,
                            .props = Value::map({{"collision", collision}}),
                            .lifeSpan = lifeSpan});
    level.actors.push_back({.actorClass = "Mote", .position = place, .lifeSpan = lifeSpan});
  }
  level.actors.insert(
      level.actors.end(),
      {ground(),
       puppet("spawner"),
       volume("gate", {1, 1, 0}),
       brick("low", {-5, 0.5F, 0}),
       brick("high", {-5, 1.5F, 0}),
       brick("rider", {5, 1.5F, 0}),
       puppet("lift", {5, 0.5F, 0}, Value::map({{"collision", "block"}})),
       puppet("zone", {0, 1, 0}, Value::map({{"collision", "overlap"}, {"halfExtents", Vec3{2, 0.5F, 2}}})),
       {.actorClass = "Puppet", .name = "finger", .position = {0, 0, 2}, .attach = "arm"},
       {.actorClass = "Puppet", .name = "arm", .position = {1, 1, 0}, .attach = "spawner"}});
  level.connections = {{"spawner", "rang", "gate", "ping"}, {"zone", "beginOverlap", "arm", "pong"}};
  return level;
}

void cueBusyPlay() {
  cues.beginPlay = [](Context&, Puppet& self) {
    if (self.name() == "spawner") self.repeatTimer("first", steps(3));
  };
  cues.tick = tick;
  cues.onTimer = [](Context& ctx, Puppet& self, Name timer) {
    if (timer == "first") spawnSome(ctx, self);
    if (timer == "second") self.removeTag("seen");
  };
  cues.onBeginOverlap = [](Context&, Puppet& self, Actor&) {
    self.addTag("seen");
    self.startTimer("second", steps(5));
  };
  cues.onEndOverlap = [](Context& ctx, Puppet& self, Actor& other) { ctx.applyDamage(other, 4, {.causer = self}); };
  cues.onHit = [](Context& ctx, Puppet& self, const HitInfo& hit) {
    ctx.applyDamage(self, 1, {.instigator = hit.other, .type = "bump"});
  };
  cues.onDeath = [](Context&, Puppet& self, const DamageInfo&) { self.destroy("broken"); };
  cues.onSignal = [](Context& ctx, Puppet& self, Name signal) {
    self.setCount(self.count() + 1);
    if (signal == "ping") self.setEnabled(ctx.rng().chance(0.7F));
  };
}

Command randomCommand(std::uint64_t seed) {
  Rng rng(seed);
  const char* actor = oneOf(cast, rng);
  const char* other = oneOf(cast, rng);
  const char* actorClass =
      oneOf(std::array{"Puppet", "Brick", "Understudy", "BlockingVolume", "TriggerBox", "Mote"}, rng);
  const char* collision = oneOf(std::array{"none", "overlap", "block"}, rng);
  const Vec3 place = somewhere(rng);
  const Quat turn = Quat::fromYaw(rng.uniform(0, 360));
  const auto level = std::make_shared<Level>(Level{{{.actorClass = actorClass, .position = place, .owner = actor}}});
  if (rng.chance(0.005F)) return command::UnloadLevel{};
  return oneOf(
      std::vector<Command>{
          command::Spawn{{.actorClass = actorClass, .name = actor, .position = place, .rotation = turn}},
          command::Spawn{{.actorClass = actorClass, .position = place, .health = 5, .attach = actor}},
          command::Destroy{actor},
          command::Teleport{actor, place, turn},
          command::SetVelocity{actor, place},
          command::SetProps{actor, Value::map({{"collision", collision}})},
          command::SetProps{actor, Value::map({{"halfExtents", Vec3{1, place.y, 1}}, {"layer", "pawn"}})},
          command::Damage{actor, place.y, "fire"},
          command::Signal{actor, "ping"},
          command::Attach{actor, other},
          command::Attach{actor, other, place, turn},
          command::Detach{actor},
          command::LoadLevel{level},
      },
      rng);
}

}  // namespace troupe::test
