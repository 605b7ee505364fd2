#pragma once

#include <troupe/core/math.hpp>
#include <troupe/core/random.hpp>
#include <troupe/parts/damage.hpp>
#include <troupe/world/client.hpp>
#include <troupe/world/scene.hpp>

namespace troupe {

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
  SmallList<Name, 4> tags;      ///< Added to the class's.
  std::optional<float> health;  ///< Initial and maximum.
  std::optional<float> lifeSpan;
  ActorId owner;
  ActorId instigator;
};

namespace detail {
struct NoProps {};

/// Which of a class's `required` props a `Props` has left to their defaults, by their positions among those.
class Omitted {
 public:
  /// Returns the default.
  template <class T>
  constexpr T note(std::size_t prop, T initial) {
    bits_ |= prop < 64 ? std::uint64_t{1} << prop : 0;
    return initial;
  }
  constexpr bool has(std::size_t prop) const { return prop < 64 && (bits_ >> prop & 1) != 0; }

 private:
  std::uint64_t bits_ = 0;
};

/// What an actor starts with, besides its props.
struct Start {
  Name name;
  Vec3 position;
  Quat rotation;
  Vec3 scale{1, 1, 1};
  Vec3 velocity;
  std::span<const Name> tags;
  std::optional<float> health;
  std::optional<float> lifeSpan;
  ActorId owner;
  ActorId instigator;
};

template <class T>
Value loggedValue(const T& part) {
  if constexpr (std::is_base_of_v<Actor, T>) {
    return part.Actor::alive() ? Value(part.Actor::label()) : Value();
  } else if constexpr (std::is_same_v<T, ActorId>) {
    return "#" + std::to_string(part.value);
  } else if constexpr (std::is_same_v<T, Step>) {
    return part.value;
  } else if constexpr (std::is_same_v<T, Seat>) {
    return part.index;
  } else if constexpr (std::is_integral_v<T> && !std::is_same_v<T, bool>) {
    return static_cast<std::int64_t>(part);
  } else if constexpr (Floats<T>) {
    return withMembers(part, [](auto... numbers) { return Value::list({numbers...}); });
  } else if constexpr (std::is_enum_v<T>) {
    return textOf(part);
  } else if constexpr (requires { part.text(); }) {
    return part.text();
  } else if constexpr (requires { part.view(); }) {
    return part.view();
  } else {
    return part;
  }
}

template <class Props>
Start startOf(const SpawnOptions<Props>& o) {
  return {o.name, o.position, o.rotation, o.scale, o.velocity, o.tags, o.health, o.lifeSpan, o.owner, o.instigator};
}

}  // namespace detail

namespace detail {
template <class C, auto... Columns>
struct LocalLoop;
}

/// All that `tickLocal` can see besides its own row.
class LocalContext {
 public:
  LocalContext(float dt, std::span<const Vec3> pawns, const detail::Table& premade, const detail::Table& own,
               const detail::DataTables& data)
      : dt_(dt), pawns_(pawns), globals_{&premade, &own}, data_(&data) {}

  /// The length of a step in seconds.
  float dt() const { return dt_; }
  /// Where the pawns were as the phase began, in the order of their seats.
  std::span<const Vec3> pawns() const { return pawns_; }
  /// One of the game's globals.
  template <class T>
  T get(Global<T> key) const {
    return globals_[static_cast<std::size_t>(key.module)]->get(Column<T>(key.column), 0);
  }
  /// A row of a data table.
  template <class T>
  typename T::Row row(RowName<T> name) const {
    return data_->row(name);
  }

 private:
  template <class C, auto... Columns>
  friend struct detail::LocalLoop;

  float dt_;
  std::span<const Vec3> pawns_;
  std::array<const detail::Table*, 2> globals_;
  const detail::DataTables* data_;
};

/// The world as hooks see it.
class Context : public Queries {
 public:
  Context(detail::Simulation& simulation, int stepRate) : Queries(simulation, stepRate) {}
  Context(const Context&) = delete;
  Context& operator=(const Context&) = delete;

  /// Creates an actor and runs its `construct`; it begins play in the next step. The handle is null, with a
  /// `spawnFailed` event, if its table is full, its name is in use, its class is `unique` and has an actor, or a
  /// `required` prop is left out or null. If an option throws, there is no actor either.
  template <class C>
  C spawn(const SpawnOptions<typename C::Props>& o = {}) {
    C actor = create(C::classInfo(), detail::startOf(o)).template as<C>();
    if (!actor.id()) return actor;
    try {
      actor.setProps(o.props);
    } catch (...) {
      abandon(actor);
      throw;
    }
    detail::Omitted omitted;
    if constexpr (requires { o.props.omitted_; }) omitted = o.props.omitted_;
    return complete(actor, omitted) ? actor : C();
  }
  /// The same by the name of a class, as a `class` field holds it. Props have their defaults, so it fails for a class
  /// with a `required` one.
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

  /// Has a pawn use an actor: an `interact` event, its `onInteract` and its connections. It uses up one that is `once`.
  void interact(const Actor& target, const Actor& pawn);

  /// The living actors that are below a height, but were placed at or above it or found there by an earlier call. They
  /// come in spawn order, and last until the next call. Actors that have not moved cost nothing.
  std::span<const Actor> fallenBelow(float height);

  /// The world's random numbers, or a named stream of them that draws from other streams do not disturb.
  Rng& rng(Name stream = {});

  /// At the start of the next step, adds the actors of the level that the world's LevelProvider has under this name.
  /// If the level cannot be loaded, that step fails.
  void loadLevel(Name level);
  /// At the start of the next step, ends every actor but the pawns.
  void unloadLevel();
  /// At the start of the next step, unloads the level, loads this one and puts each pawn at its `pawnPlace`, at rest.
  void travel(Name level);

  /// Changes a global, or a field of a seat that has joined.
  template <class T>
  void set(Global<T> key, const std::type_identity_t<T>& value) {
    store(globals(key.module), Column<T>(key.column), 0, value);
  }
  template <class T>
  void set(Seat seat, SeatField<T> key, const std::type_identity_t<T>& value) {
    store(seatFields(key.module), Column<T>(key.column), rowOf(seat), value);
  }

  using Queries::inventory;
  using Queries::part;
  /// A part that the game file declares, and the inventory that every world has. Each is good for this hook.
  template <class P>
  P part(PartKey<P> key) {
    return P(partSite(key.column, true));
  }
  Inventory inventory() { return Inventory(inventorySite(true)); }

  /// Makes an actor the seat's pawn; a null handle leaves it without one. Returns false, and changes nothing, if the
  /// actor is destroyed or another seat has it. This and the next three throw if the seat has not joined.
  bool possess(Seat seat, const Actor& actor);
  /// Makes the seat look through an actor for as long as that lives. With no actor, the view follows its pawn.
  void setCamera(Seat seat, ActorId actor);
  /// What the seat is shown, to be changed in this hook.
  Hud hud(Seat seat);
  /// Sends one of the game's messages, which reaches that seat alone, in the next frame.
  template <class M>
  void send(Seat seat, const M& message) {
    if (detail::faultsIn(message) != 0) failNotFinite("a message");
    auto packed = detail::packedBytes(message, globals(detail::Module::game).lexicon());
    sendPacked(seat, messageNameOf(&message), packed.data());
  }

  /// Where a seat's pawn should appear: what the game's `placePawn` says or, by default, its checkpoint or a
  /// PlayerStart.
  Transform pawnPlace(Seat seat);
  /// Teleports an actor to the position and rotation of a place, at rest and revived, with a `respawn` event.
  /// Its overlaps then end, and those of the place begin, even with a volume that it was in before.
  void respawn(const Actor& actor, const Transform& place);

  /// Adds a sound or an effect to the next frame. It is not state.
  void cue(Name name, Vec3 position);
  /// The same for one of the game file's `cues`, with its fields.
  template <class C>
    requires requires(const C* declared) { cueNameOf(declared); }
  void cue(const C& fields, Vec3 position) {
    if (detail::faultsIn(fields) != 0) failNotFinite("a cue");
    auto packed = detail::packedBytes(fields, globals(detail::Module::game).lexicon());
    cuePacked(cueNameOf(&fields), position, packed.data());
  }

  /// Adds a line to the trace and the viewer: texts, names, numbers, vectors, enums and actors, one after the other.
  /// It is not state, and a step that is run again logs nothing.
  template <class... Parts>
  void log(const Parts&... parts) {
    if (isWatched()) logParts(parts...);
  }
  /// Draws a line there likewise, for this step or for a time.
  void debugLine(Vec3 from, Vec3 to, Color color = {1, 0, 1, 1}, float seconds = 0);

 private:
  template <class T>
  void store(detail::Table& table, Column<T> column, detail::Row row, const T& value) {
    if (detail::faultsIn(value) != 0) failNotFinite(table.field(column).name);
    if constexpr (detail::holdsChoices<T>) {
      writeChoices(table, column, row, detail::packedBytes(value, table.lexicon()).data());
    } else {
      table.set(column, row, value);
    }
  }
  [[noreturn]] static void failNotFinite(std::string_view what);
  void writeChoices(detail::Table& table, detail::ColumnIndex column, detail::Row row, std::byte* packed);
  void sendPacked(Seat seat, Name name, std::byte* packed);
  void cuePacked(Name name, Vec3 position, std::byte* packed);
  bool isWatched() const;
  /// A tick inlines all that it calls, which for values that hold values would take the compiler hours.
  template <class... Parts>
  TROUPE_NOINLINE TROUPE_COLD void logParts(const Parts&... parts) {
    logValues(std::array<Value, sizeof...(Parts)>{detail::loggedValue(parts)...});
  }
  void logValues(std::span<const Value> parts);

  Actor create(const ClassInfo& info, const detail::Start& start);
  void abandon(const Actor& actor);
  /// Runs its `construct`, or abandons it and returns false.
  bool complete(const Actor& actor, detail::Omitted omitted);
};

}  // namespace troupe
