#pragma once

#include <troupe/core/math.hpp>
#include <troupe/core/random.hpp>
#include <troupe/world/queries.hpp>

namespace troupe {

/// Where damage comes from. Each part is optional.
struct DamageSource {
  ActorId instigator;  ///< Who is to blame, such as the archer.
  ActorId causer;      ///< What did it, such as the arrow.
  Name type;
};

/// What the damage hooks are told.
struct DamageInfo {
  float amount = 0;
  ActorId instigator;
  ActorId causer;
  Name type;
};

/// What `onHit` is told.
struct HitInfo {
  Actor other;
  Vec3 point;
  Vec3 normal;        ///< Toward the actor that is told.
  float impulse = 0;  ///< Newton seconds.
};

/// How an actor starts. What is left out comes from its class.
template <class Props>
struct SpawnOptions {
  Name name;
  Vec3 position;
  Quat rotation;
  Vec3 scale{1, 1, 1};
  Vec3 velocity;
  Props props{};
  std::initializer_list<Name> tags;  ///< Added to the class's.
  std::optional<float> health;       ///< Initial and maximum.
  std::optional<float> lifeSpan;
  ActorId owner;
  ActorId instigator;
};

namespace detail {
struct NoProps {};
}  // namespace detail

/// All that `tickLocal` can see besides its own row.
class LocalContext {
 public:
  explicit LocalContext(float dt) : dt_(dt) {}

  /// The length of a step in seconds.
  float dt() const { return dt_; }

 private:
  float dt_;
};

/// The world as hooks see it.
class Context : public Queries {
 public:
  Context(detail::Simulation& simulation, int stepRate) : Queries(simulation, stepRate) {}
  Context(const Context&) = delete;
  Context& operator=(const Context&) = delete;

  /// Creates an actor and runs its `construct`; it begins play in the next step. If its table is full or its name is
  /// in use, the handle is null and there is a `spawnFailed` event.
  template <class C>
  C spawn(const SpawnOptions<typename C::Props>& o = {}) {
    const Start start{o.name, o.position, o.rotation, o.scale, o.velocity,  {},
                      o.tags, o.health,   o.lifeSpan, o.owner, o.instigator};
    C actor = create(C::classInfo(), start).template as<C>();
    if (actor.id()) {
      actor.setProps(o.props);
      construct(actor);
    }
    return actor;
  }

  /// The same by the name of a class, as a `class` field holds it. Props have their defaults.
  Actor spawn(Name className, const SpawnOptions<detail::NoProps>& options = {});

  /// Asks the target's `modifyDamage`, lowers its health, and calls `onDamage` and, at 0, `onDeath`. Returns the amount
  /// that `onDamage` was given: 0 for a target that is destroyed, dead or invulnerable. Throws for a negative amount.
  float applyDamage(const Actor& target, float amount, const DamageSource& source = {});
  /// Raises the health, up to the maximum, and returns what was restored. It does nothing for the dead.
  float heal(const Actor& target, float amount);
  /// Brings the target back to full health, dead or not.
  void revive(const Actor& target);

  /// Delivers a signal at once, unless the target is destroyed. Throws if its class does not take that signal.
  void signal(const Actor& target, Name signalName);

  /// The world's random numbers, or a named stream of them that draws from other streams do not disturb.
  Rng& rng(Name stream = {});

  /// At the start of the next step, adds the actors of the level that the world's LevelProvider has under this name.
  void loadLevel(Name level);
  /// At the start of the next step, ends every actor.
  void unloadLevel();

 private:
  using Start = SpawnOptions<detail::NoProps>;

  Actor create(const ClassInfo& info, const Start& start);
  void construct(const Actor& actor);
};

}  // namespace troupe
