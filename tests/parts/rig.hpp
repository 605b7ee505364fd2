#pragma once

#include <fmt/format.h>
#include <gtest/gtest.h>

#include <troupe/core/error.hpp>
#include <troupe/parts.hpp>
#include <utility>

// A part without a world, whose callbacks are written down.
namespace troupe::test {

inline constexpr ActorId ann{1};
inline constexpr ActorId bob{2};
inline constexpr ActorId cat{3};

/// The actors 1 to 4, at the origin and with a health of 10.
class FakeActors : public ActorAccess {
 public:
  struct State {
    Transform transform;
    float health = 10;
    float maxHealth = 10;
    bool alive = true;
    bool operator==(const State&) const = default;
  };

  State& operator[](ActorId actor) { return states.at(actor.value - 1); }

  bool alive(ActorId actor) const override { return actor.value <= states.size() && states.at(actor.value - 1).alive; }
  Transform transform(ActorId actor) const override { return living(actor).transform; }
  void setTransform(ActorId actor, const Transform& transform) override { (*this)[actor].transform = transform; }
  float health(ActorId actor) const override { return living(actor).health; }
  float maxHealth(ActorId actor) const override { return living(actor).maxHealth; }
  void setHealth(ActorId actor, float health) override { (*this)[actor].health = health; }

  std::array<State, 4> states;

 private:
  const State& living(ActorId actor) const {
    EXPECT_TRUE(alive(actor)) << "a part has looked at a destroyed actor";
    return states.at(actor.value - 1);
  }
};

/// What surrounds a part. Once there is room for it, writing the log does not allocate.
class Bench {
 public:
  /// Adds to the log, and then lets the test react from inside the callback.
  template <class... Args>
  void report(fmt::format_string<Args...> format, Args&&... args) {
    if (!log_.empty()) log_ += ", ";
    const std::size_t start = log_.size();
    fmt::format_to(std::back_inserter(log_), format, std::forward<Args>(args)...);
    if (std::string_view(log_).substr(start).starts_with(cue_) && reaction_) std::exchange(reaction_, {})();
  }

  /// Runs `reaction` once, in the next callback whose entry starts with `cue`.
  void on(std::string_view cue, std::function<void()> reaction) {
    cue_ = cue;
    reaction_ = std::move(reaction);
  }

  /// The entries since this was last called.
  std::string heard() {
    std::string entries = log_;
    log_.clear();
    return entries;
  }

  void reserveLog(std::size_t bytes) { log_.reserve(bytes); }

  FakeActors actors;
  std::uint64_t spawns = 0;  ///< Waves are given the actors in turn.
  bool spawnsFail = false;

 private:
  std::string log_;
  std::string_view cue_;
  std::function<void()> reaction_;
};

inline void listen(Timers::Settings& to, Bench& bench) {
  to.onFire = [&](TimerName slot) { bench.report("fire {}", slot.text()); };
}

inline void listen(Tweens::Settings& to, Bench& bench) {
  to.onDone = [&](const TweenTarget& target) {
    target.actor ? bench.report("done {} #{}", target.lane.text(), target.actor.value)
                 : bench.report("done {} {}", target.lane.text(), target.index);
  };
}

inline void listen(Triggers::Settings& to, Bench& bench) {
  to.onEnter = [&](int volume, ActorId actor) { bench.report("enter {} #{}", volume, actor.value); };
  to.onExit = [&](int volume, ActorId actor) { bench.report("exit {} #{}", volume, actor.value); };
}

inline void listen(Damage::Settings& to, Bench& bench) {
  to.onDamage = [&](ActorId actor, const DamageInfo& hit) { bench.report("damage #{} {}", actor.value, hit.amount); };
  to.onHeal = [&](ActorId actor, float restored) { bench.report("heal #{} {}", actor.value, restored); };
  to.onDeath = [&](ActorId actor, const DamageInfo& /*hit*/) { bench.report("death #{}", actor.value); };
}

inline void listen(Inventory::Settings& to, Bench& bench) {
  to.onChange = [&](Seat owner, ItemName item, int by) { bench.report("{} {} {:+}", owner.index, item.text(), by); };
}

inline void listen(Abilities::Settings& to, Bench& bench) {
  const auto as = [&](std::string_view event) {
    return [&bench, event](AbilityOwner owner, AbilityName ability) {
      owner.seat ? bench.report("{} {} {}", event, owner.seat->index, ability.text())
                 : bench.report("{} #{} {}", event, owner.actor.value, ability.text());
    };
  };
  to.onUse = as("use");
  to.onCharge = as("charge");
}

inline void listen(Quests::Settings& to, Bench& bench) {
  to.onStart = [&](QuestName quest) { bench.report("start {}", quest.text()); };
  to.onProgress = [&](ObjectiveName objective, int value) { bench.report("{} {}", objective.name.text(), value); };
  to.onObjective = [&](ObjectiveName objective) { bench.report("done {}", objective.name.text()); };
  to.onComplete = [&](QuestName quest) { bench.report("complete {}", quest.text()); };
  to.onFail = [&](QuestName quest) { bench.report("fail {}", quest.text()); };
}

inline void listen(Waves::Settings& to, Bench& bench) {
  to.onWaveStart = [&](int wave) { bench.report("wave {}", wave); };
  to.onSpawn = [&](int wave, int index) {
    bench.report("spawn {}.{}", wave, index);
    return bench.spawnsFail ? ActorId{} : ActorId{bench.spawns++ % bench.actors.states.size() + 1};
  };
  to.onWaveClear = [&](int wave) { bench.report("clear {}", wave); };
  to.onAllClear = [&] { bench.report("all clear"); };
}

inline void listen(Turns::Settings& to, Bench& bench) {
  to.onRound = [&](int round) { bench.report("round {}", round); };
  to.onTurn = [&](Seat seat) { bench.report("turn {}", seat.index); };
  to.onPhase = [&](Seat seat, PhaseName phase) { bench.report("{} {}", phase.text(), seat.index); };
  to.onTimeout = [&](Seat seat) { bench.report("timeout {}", seat.index); };
}

/// A part on a bench. Unless a test says otherwise, a step takes one second.
template <class P>
class Rig : public Bench, public Standalone<P> {
 public:
  explicit Rig(typename P::Settings settings, int stepRate = 1)
      : Standalone<P>((listen(settings, *this), std::move(settings)), &actors, stepRate) {}

  /// What is heard in these steps, with a bar between one and the next. Earlier entries are dropped.
  std::string run(int steps = 1) {
    heard();
    std::string entries;
    for (int index = 0; index < steps; ++index) {
      this->step();
      entries.append(index > 0 ? "|" : "").append(heard());
    }
    return entries;
  }

  /// Whether the call throws a `Thrown` with these words, changes nothing and calls no callback.
  template <class Thrown = Error>
  testing::AssertionResult refuses(std::string_view words, const std::function<void()>& call) {
    const auto before = std::pair(this->snapshot(), actors.states);
    heard();
    try {
      call();
    } catch (const Thrown& error) {
      const bool unchanged = before == std::pair(this->snapshot(), actors.states) && heard().empty();
      if (!unchanged) return testing::AssertionFailure() << "something has changed";
      return testing::AssertionResult(std::string_view(error.what()).find(words) != std::string::npos) << error.what();
    }
    return testing::AssertionFailure() << "nothing was thrown";
  }
};

}  // namespace troupe::test
