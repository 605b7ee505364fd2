// A robber who shoots the guards that it sees, and otherwise works through the level's BotGoals.
#include "bot_goal.gen.hpp"
#include "game.gen.hpp"
#include "guard.gen.hpp"
#include "hinged_door.gen.hpp"
#include "robber.gen.hpp"

using namespace troupe;

namespace {

bool fight(BotContext& bot, const Robber& me) {
  for (const Guard guard : bot.ofClass<Guard>()) {
    if (guard.isDead() || distance(guard.position(), me.position()) > 11 || !me.sees(bot, guard.centre())) continue;
    bot.set(game::input::aim, me.aimAt(guard.centre()) + Vec2{bot.rng().uniform(-5, 5), 0});
    bot.hold(input::fire);
    return true;
  }
  return false;
}

/// Returns whether the goal is met.
bool pursue(BotContext& bot, const Robber& me, const BotGoal& goal) {
  const Actor subject = bot.find(goal.subject() ? goal.subject() : goal.id());
  const auto door = subject.as<HingedDoor>();
  if (!subject || subject.parent() || (door && door.wanted() != 0)) return true;
  const float away = distance(subject.position(), me.centre());
  if (away > (subject.interactable() ? subject.interactable()->range : goal.subject() ? 0 : 1.5F)) {
    if (door && door.isKinematic() && away < 6 && !bot.inventory().has(bot.seat(), door.lockedBy())) return false;
    const Vec3 way = bot.scene().wayTo(me, subject.position());
    bot.set(input::move, {way.x, way.z});
    bot.set(game::input::aim, me.aimAt(me.eye() + way));
    return false;
  }
  bot.set(game::input::aim, goal.subject() ? me.aimAt(subject.position()) : Vec2{yawOf(goal.rotation()), 0});
  if (goal.act() == BotGoal::Act::use) bot.press(input::interact);
  if (goal.act() == BotGoal::Act::throwGrenade) bot.press(game::input::grenade);
  if (goal.act() == BotGoal::Act::throwCrate && me.carrying()) bot.press(input::fire);
  return goal.act() != BotGoal::Act::use;
}

}  // namespace

void game::playBot(BotContext& bot) {
  const auto me = bot.pawn<Robber>(bot.seat());
  bot.set(input::move, {0, me ? 0.0F : 1.0F});  // A car needs only to drive straight on.
  bot.hold(input::fire, false);
  if (!me || (!bot.find(me.carrying()) && fight(bot, me))) return;
  auto& done = bot.memory<ActorId>();
  for (const BotGoal goal : bot.ofClass<BotGoal>()) {
    if (goal.id() <= done || goal.seat().value_or(bot.seat().index) != bot.seat().index) continue;
    if (!pursue(bot, me, goal)) return;
    done = goal.id();
  }
}
