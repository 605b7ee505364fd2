#pragma once

#include "parts/rig.hpp"

// For each part: settings, a random call that is valid, and all that can be read of it.
namespace troupe::test {

/// Takes choices from the digits of one number, so that RapidCheck can shrink them.
struct Dice {
  int below(int count) {
    const auto sides = static_cast<std::uint64_t>(count);
    return static_cast<int>(std::exchange(digits, digits / sides) % sides);
  }
  bool flip() { return below(2) == 1; }
  float amount() { return static_cast<float>(below(8)) * 0.7F; }
  ActorId actor() { return {static_cast<std::uint64_t>(below(4)) + 1}; }
  Vec3 point() { return {amount(), 0, amount()}; }
  template <class T, std::size_t Size>
  T oneOf(const std::array<T, Size>& options) {
    return options[static_cast<std::size_t>(below(Size))];
  }

  std::uint64_t digits;
};

template <class P>
struct Calls;

template <>
struct Calls<Timers> {
  static constexpr std::array slots{"a", "b", "c"};
  static Timers::Settings settings() { return {.slots = {"a", "b", "c"}}; }
  static void make(Rig<Timers>& part, Dice& dice) {
    const char* slot = dice.oneOf(slots);
    const bool repeat = dice.flip();
    dice.below(4) == 0 ? part.stop(slot) : part.start(slot, dice.amount(), repeat);
  }
  static void read(Rig<Timers>& part) {
    for (const char* slot : slots) part.report("{} {}", part.remaining(slot), part.fired(slot));
  }
};

template <>
struct Calls<Tweens> {
  static Tweens::Settings settings() { return {.capacity = 20, .lanes = {{"fade", 2, 1}, {"glow"}}}; }
  static void make(Rig<Tweens>& part, Dice& dice) {
    const TweenStyle style{static_cast<Ease>(dice.below(31)), static_cast<Loop>(dice.below(4) % 3)};
    const float seconds = dice.amount();
    const ActorId actor = dice.actor();
    const Vec3 to = dice.point();
    const int index = dice.below(2);
    switch (dice.below(part.actors.alive(actor) ? 8 : 5)) {
      case 0: return void(part.start("fade", index, to.x, seconds, style));
      case 1: return void(part.start("glow", 0, to.x, seconds, style));
      case 2: return part.setValue("fade", index, to.x);
      case 3: return part.stop("fade", index);
      case 4: return part.stop(Tweens::position, actor);
      case 5: return void(part.start(Tweens::position, actor, to, seconds, style));
      case 6: return void(part.start(Tweens::scale, actor, to, seconds, style));
      default: part.start(Tweens::rotation, actor, Quat::fromAxisAngle({1, to.z, 2}, to.x * 70), seconds, style);
    }
  }
  static void read(Rig<Tweens>& part) {
    part.report("{} {} {}", part.value("fade", 1), part.active("glow", 0), part.active(Tweens::scale, ann));
  }
};

template <>
struct Calls<Triggers> {
  static Triggers::Settings settings() { return {.volumes = 3, .watched = 4}; }
  static void make(Rig<Triggers>& part, Dice& dice) {
    const Exits exits = dice.flip() ? Exits::reported : Exits::silent;
    const ActorId actor = dice.actor();
    const Vec3 point = dice.point();
    const float size = dice.amount();
    const int volume = dice.below(3);
    const int choice = dice.below(10);
    if (choice < 3) part.remove(volume);  // To make room.
    switch (choice) {
      case 0: return void(part.addBox(point, {size, 1, 2}, Quat::fromYaw(size * 20)));
      case 1: return void(part.addSphere(point, size));
      case 2: return void(part.addCapsule(point, size, 1, Quat::fromAxisAngle({1, 0, 1}, 70)));
      case 3: return part.remove(volume, exits);
      case 4: return part.unwatch(actor, exits);
      default: part.watch(actor); part.actors[actor].transform.position = point;
    }
  }
  static void read(Rig<Triggers>& part) {
    for (const int volume : {0, 1, 2}) part.report("{} {}", part.count(volume), part.inside(volume, ann));
  }
};

template <>
struct Calls<Damage> {
  static Damage::Settings settings() { return {.capacity = 4}; }
  static void make(Rig<Damage>& part, Dice& dice) {
    const ActorId actor = dice.actor();
    switch (dice.below(8)) {
      case 0: return void(part.heal(actor, dice.amount()));
      case 1: return part.kill(actor);
      case 2: return part.revive(actor);
      case 3: return part.forget(actor);
      case 4: return part.setInvulnerable(actor, dice.amount());
      default: part.damage(actor, dice.amount() * 2, {.instigator = bob, .type = "fire"});
    }
  }
  static void read(Rig<Damage>& part) {
    for (const ActorId id : {ann, bob})
      part.report("{} {} {}", part.fraction(id), part.isDead(id), part.isInvulnerable(id));
  }
};

template <>
struct Calls<Inventory> {
  static constexpr std::array items{"potion", "coin", "axe"};
  static Inventory::Settings settings() {
    return {.owners = 2, .slots = 4, .items = {{"potion", 3}, {"coin"}, {"axe", 1}}};
  }
  static void make(Rig<Inventory>& part, Dice& dice) {
    const Seat owner{dice.below(2)};
    const char* item = dice.oneOf(items);
    const int number = dice.below(4);
    switch (dice.below(12)) {
      case 0: return part.clear(owner);
      case 1:
      case 2: return void(part.remove(owner, item, number));
      case 3:
      case 4: return part.move(owner, number, dice.below(4));
      case 5:
      case 6:
      case 7: return void(part.transfer(owner, Seat{dice.below(2)}, item, number));
      default: part.add(owner, item, number);
    }
  }
  static void read(Rig<Inventory>& part) {
    for (const char* item : items) part.report("{} {}", part.count(Seat{0}, item), part.room(Seat{1}, item));
  }
};

template <>
struct Calls<Abilities> {
  static Abilities::Settings settings() { return {.owners = 6, .abilities = {{"dash", 2, 3}, {"zap", 3}}}; }
  static void make(Rig<Abilities>& part, Dice& dice) {
    const AbilityOwner owner = dice.flip() ? AbilityOwner(dice.actor()) : Seat{dice.below(2)};
    part.use(owner, dice.flip() ? "dash" : "zap");
  }
  static void read(Rig<Abilities>& part) {
    part.report("{} {}", part.charges(Seat{0}, "dash"), part.remaining(ann, "zap"));
  }
};

template <>
struct Calls<Quests> {
  static constexpr std::array<ObjectiveName, 3> objectives{{{"hunt", "rats"}, {"hunt", "bats"}, {"dig", "ore"}}};
  static Quests::Settings settings() { return {.quests = {{"hunt", {{"rats", 3}, {"bats"}}}, {"dig", {{"ore", 9}}}}}; }
  static void make(Rig<Quests>& part, Dice& dice) {
    const ObjectiveName objective = dice.oneOf(objectives);
    const int choice = dice.below(30);
    if (choice == 0) return void(part.complete(objective.quest));
    if (choice < 4) return void(part.fail(objective.quest));
    if (choice < 12) return void(part.start(objective.quest));
    choice < 18 ? part.set(objective, dice.below(5)) : part.progress(objective, dice.below(4) - 1);
  }
  static void read(Rig<Quests>& part) {
    for (const ObjectiveName name : objectives)
      part.report("{} {} {}", static_cast<int>(part.status(name.quest)), part.value(name), part.done(name));
  }
};

template <>
struct Calls<Waves> {
  static Waves::Settings settings() { return {.waves = {{3, 2, 2, 1}, {2}}, .maxAlive = 3}; }
  static void make(Rig<Waves>& part, Dice& dice) {
    part.spawnsFail = dice.below(5) == 0;
    switch (dice.below(part.running() ? 30 : 3)) {
      case 0: return part.start();
      case 1: return part.start(std::array{Wave{dice.below(4), 1 + dice.below(3), dice.amount(), dice.amount()}}, 2);
      case 2: return part.stop();
      default: part.killed(dice.actor());
    }
  }
  static void read(Rig<Waves>& part) { part.report("{} {} {}", part.alive(), part.current(), part.finished()); }
};

template <>
struct Calls<Turns> {
  static Turns::Settings settings() { return {.seats = 3, .phases = {"draw", "play", "tidy"}, .turnSeconds = 3}; }
  static void make(Rig<Turns>& part, Dice& dice) {
    const int choice = dice.below(part.current() ? 15 : 3);
    if (choice == 0) return part.start();
    if (choice == 1) return part.start(std::array{Seat{4}, Seat{dice.below(4)}});
    if (choice == 2) return part.stop();
    if (choice < 7) return part.elapse(dice.amount() * 3);
    choice < 10 ? part.endTurn() : part.nextPhase();
  }
  static void read(Rig<Turns>& part) {
    part.report("{} {} {} {}", part.isTurn(Seat{0}), part.round(), part.phase().text(), part.remaining());
  }
};

}  // namespace troupe::test
