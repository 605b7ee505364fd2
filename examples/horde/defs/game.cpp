#include "bolt.gen.hpp"
#include "enemy.gen.hpp"
#include "game.gen.hpp"
#include "lair.gen.hpp"

namespace game {
namespace {

using troupe::SceneShape;

constexpr troupe::SceneFilter enemies{.mask = layers::enemy};

Vec3 chestOf(const Actor& pawn) { return pawn.position() + Vec3{0, 1, 0}; }

/// Those of the players who are on their feet.
troupe::List<Actor, 4> fighters(const Context& ctx) {
  troupe::List<Actor, 4> pawns;
  for (const Seat seat : ctx.seats()) {
    if (const Actor pawn = ctx.pawn(seat); pawn && !pawn.isDead()) pawns.push_back(pawn);
  }
  return pawns;
}

/// At the enemy that is nearest to a random spot, which spreads the fire over all sides.
void fireBolt(Context& ctx, const Actor& pawn) {
  const float range = ctx.get(globals::range);
  const Vec3 muzzle = chestOf(pawn);
  const Vec3 spot = muzzle + Quat::fromYaw(ctx.rng().uniform(0, 360)) * Vec3{0, 0, range / 2};
  const troupe::SceneHit target = ctx.scene().nearest(spot, range / 2, enemies);
  const Vec3 aim = normalized((target ? target.actor.position() : spot) - muzzle);
  ctx.spawn<Bolt>({.position = muzzle, .velocity = aim * ctx.get(globals::boltSpeed), .instigator = pawn});
}

}  // namespace

void bite(Context& ctx) {
  constexpr float damagePerSecond = 5;
  std::array<Actor, 8> buffer;
  for (const Actor& pawn : fighters(ctx)) {
    for (const Actor& enemy : ctx.scene().overlap(SceneShape::sphere(0.6F), chestOf(pawn), buffer, enemies))
      ctx.applyDamage(pawn, damagePerSecond * ctx.dt(), {.instigator = enemy});
  }
}

/// Whenever it is charged, a player's spell strikes the nearest enemy and those around it.
void blast(Context& ctx) {
  constexpr float radius = 3;
  constexpr float damage = 50;
  std::array<Actor, 64> buffer;
  for (const Actor& pawn : fighters(ctx)) {
    const Seat seat = ctx.seatOf(pawn).value_or(Seat{});
    if (!ctx.part(parts::spells).ready(seat, Spells::blast)) continue;
    const troupe::SceneHit target = ctx.scene().nearest(chestOf(pawn), ctx.get(globals::range), enemies);
    if (!target) continue;

    ctx.part(parts::spells).use(seat, Spells::blast);
    ctx.set(seat, seatState::blasts, ctx.get(seat, seatState::blasts) + 1);
    ctx.cue("blast", target.point);
    for (const Actor& enemy : ctx.scene().overlap(SceneShape::sphere(radius), target.point, buffer, enemies))
      ctx.applyDamage(enemy, damage, {.instigator = pawn});
  }
}

void reinforce(Context& ctx) {
  for (Lair lair : ctx.ofClass<Lair>()) lair.attack().step();
}

void shoot(Context& ctx) {
  const auto pawns = fighters(ctx);
  if (pawns.empty()) return;
  const auto wanted = static_cast<std::size_t>(ctx.get(globals::bolts));
  for (std::size_t bolt = ctx.ofClass<Bolt>().count(); bolt < wanted; ++bolt)
    fireBolt(ctx, pawns[static_cast<std::size_t>(ctx.rng().integer(0, static_cast<int>(pawns.size()) - 1))]);
}

void onDeath(Context& ctx, Actor actor, const DamageInfo& /*damage*/) {
  if (actor.is<Enemy>()) ctx.set(globals::kills, ctx.get(globals::kills) + 1);
}

}  // namespace game
