// Generated from hooks.yaml. Edit that file, not this one.
#pragma once

#include <troupe/world/hook_types.hpp>

namespace troupe::detail {

/// A class's dispatch table. A hook that the class lacks is null.
struct Hooks {
  Hook<void> construct = nullptr;
  Hook<void> beginPlay = nullptr;
  Hook<void> tick = nullptr;
  void (*tickLocal)(ActorRows&, Rows, const LocalContext&) = nullptr;
  void (*clientTick)(ActorRows&, ClientContext&) = nullptr;
  Hook<void, troupe::Name> endPlay = nullptr;
  Hook<void, troupe::Actor> onBeginOverlap = nullptr;
  Hook<void, troupe::Actor> onEndOverlap = nullptr;
  Hook<void, const troupe::HitInfo&> onHit = nullptr;
  Hook<float, const troupe::DamageInfo&> modifyDamage = nullptr;
  Hook<void, const troupe::DamageInfo&> onDamage = nullptr;
  Hook<void, const troupe::DamageInfo&> onDeath = nullptr;
  Hook<void, troupe::Actor> onInteract = nullptr;
  Hook<void, troupe::Name> onTimer = nullptr;
  Hook<void, troupe::Name> onSignal = nullptr;
};

/// Calls `visit` with the name of each hook and its member of Hooks.
template <class Visit>
void forEachHook(Visit visit) {
  visit("construct", &Hooks::construct);
  visit("beginPlay", &Hooks::beginPlay);
  visit("tick", &Hooks::tick);
  visit("tickLocal", &Hooks::tickLocal);
  visit("clientTick", &Hooks::clientTick);
  visit("endPlay", &Hooks::endPlay);
  visit("onBeginOverlap", &Hooks::onBeginOverlap);
  visit("onEndOverlap", &Hooks::onEndOverlap);
  visit("onHit", &Hooks::onHit);
  visit("modifyDamage", &Hooks::modifyDamage);
  visit("onDamage", &Hooks::onDamage);
  visit("onDeath", &Hooks::onDeath);
  visit("onInteract", &Hooks::onInteract);
  visit("onTimer", &Hooks::onTimer);
  visit("onSignal", &Hooks::onSignal);
}

/// Those of a game file, likewise.
struct RulesHooks {
  void (*init)(troupe::Context&) = nullptr;
  troupe::Transform (*placePawn)(troupe::Context&, troupe::Seat) = nullptr;
  void (*onJoin)(troupe::Context&, troupe::Seat) = nullptr;
  void (*onLeave)(troupe::Context&, troupe::Seat) = nullptr;
  void (*onMessage)(troupe::Context&, troupe::Seat, troupe::Message&) = nullptr;
  void (*onDeath)(troupe::Context&, troupe::Actor, const troupe::DamageInfo&) = nullptr;
  void (*onUnloadLevel)(troupe::Context&) = nullptr;
  void (*onLoadLevel)(troupe::Context&, troupe::Name) = nullptr;
  void (*playBot)(troupe::BotContext&) = nullptr;
  bool (*canSee)(const troupe::Queries&, troupe::Seat, troupe::Actor) = nullptr;
};

template <class Visit>
void forEachGameHook(Visit visit) {
  visit("init", &RulesHooks::init);
  visit("placePawn", &RulesHooks::placePawn);
  visit("onJoin", &RulesHooks::onJoin);
  visit("onLeave", &RulesHooks::onLeave);
  visit("onMessage", &RulesHooks::onMessage);
  visit("onDeath", &RulesHooks::onDeath);
  visit("onUnloadLevel", &RulesHooks::onUnloadLevel);
  visit("onLoadLevel", &RulesHooks::onLoadLevel);
  visit("playBot", &RulesHooks::playBot);
  visit("canSee", &RulesHooks::canSee);
}

}  // namespace troupe::detail
