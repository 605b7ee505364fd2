#pragma once

#include <troupe/world/game.hpp>

#include "world/components.hpp"
#include "world/mover_columns.hpp"

namespace troupe::detail {

struct TimerColumns {
  Name name;
  Column<Step> due;             ///< 0 while it is stopped.
  Column<std::int64_t> period;  ///< In steps; 0 if it fires once.
};

struct DynamicColumns {
  Column<Vec3> angularVelocity;
  Column<std::int32_t> restSteps;
};

/// Where a kinematic body was at the last physics step, which gives it its velocity.
struct KinematicColumns {
  Column<Vec3> position;
  Column<Quat> rotation;
};

struct InteractableColumns {
  Column<bool> spent;  ///< It was for one use.
  TextSetting prompt;
  Setting<float> range, facingDegrees;
  Setting<Name> action;
  Setting<bool> once, enabled;
  Setting<Vec3> reachOffset;
  std::vector<ColumnIndex> inputs;  ///< The columns that those read.
};

/// The columns that the runtime adds after a class's own, each only if the class needs it.
struct ExtraColumns {
  std::vector<TimerColumns> timers;
  /// A digest of the actor's bodies as the last physics step left them. If they now have another, something moved,
  /// pushed or resized them. That way no setter has to remember to wake anything.
  std::optional<Column<std::int64_t>> bodyDigest;
  std::optional<DynamicColumns> dynamic;
  std::optional<KinematicColumns> kinematic;
  Movers movers;
  std::optional<Column<MotionModifiers>> modifiers;
  std::optional<InteractableColumns> interactable;
  std::vector<ColumnIndex> damageParts;  ///< Among its own: those that hear of the damage that it deals.
  std::vector<ColumnIndex> required;     ///< Likewise: the props that a spawn must give.
};

/// How many spawned actors a table may hold, and what counts toward that.
struct Allowance {
  Row room = 0;     ///< The class's `capacity`, or a level's. A setting, which saves keep but the hash leaves out.
  Row spawned = 0;  ///< Living actors that no level placed.
  Row ending = 0;   ///< Rows of destroyed actors.
};

/// The actors of one class.
class ActorTable : public ActorRows {
 public:
  ActorTable(const Game& game, const Game::Class& actorClass, Simulation& simulation, const Access& access,
             Lexicon& lexicon);

  const ClassDefinition& definition() const { return info().definition(); }
  /// The name that files use for the class.
  Name className() const { return className_; }
  /// Its place among the game's classes.
  std::uint32_t index() const { return index_; }
  const Components& components() const { return components_; }
  const ExtraColumns& extra() const { return extra_; }

  bool full() const { return allowance.spawned >= allowance.room; }
  /// Makes room for so many more placed actors, and for all that can be spawned.
  void reserveFor(Row placed, Row room) { reserve(size() + placed + room - std::min(room, allowance.spawned)); }

  Allowance allowance;

 private:
  struct Layout;
  ActorTable(const Game::Class& actorClass, Layout layout, Simulation& simulation, const Access& access,
             Lexicon& lexicon);

  Name className_;
  std::uint32_t index_ = 0;
  Components components_;
  ExtraColumns extra_;
};

/// An actor's row. Unlike a handle it is not checked, and it holds only until tables close their gaps.
struct Location {
  ActorTable* table = nullptr;
  Row row = 0;

  /// Throws for a null handle, or one whose actor is gone.
  static Location of(const Actor& actor) {
    const Row at = actor.row();
    return {static_cast<ActorTable*>(actor.table_), at};
  }

  /// The same, and it throws outside a hook.
  static Location toChange(const Actor& actor) {
    const Row at = actor.rowToChange();
    return {static_cast<ActorTable*>(actor.table_), at};
  }

  explicit operator bool() const { return table != nullptr; }

  template <class T>
  T get(Column<T> column) const {
    return table->get(column, row);
  }
  template <class T>
  void set(Column<T> column, const std::type_identity_t<T>& value) const {
    table->set(column, row, value);
  }
  /// Leaves no mark if the value is there already.
  template <class T>
  void change(Column<T> column, const std::type_identity_t<T>& value) const {
    if (get(column) != value) set(column, value);
  }
  template <class T>
  T get(const Setting<T>& setting) const {
    return setting.of(*table, row);
  }

  ActorId id() const { return get(ActorColumns::id); }
  bool alive() const { return get(ActorColumns::stage) != Stage::ending; }
  bool playing() const { return get(ActorColumns::stage) == Stage::playing; }
  Actor actor() const { return table != nullptr ? Actor(*table, row) : Actor(); }

  Transform transform() const {
    return {get(ActorColumns::position), get(ActorColumns::rotation), get(ActorColumns::scale)};
  }
  /// Writes the columns and nothing else. Throws for a NaN or an infinity.
  void setTransform(const Transform& value) const;
  Transform transformOf(std::size_t component) const {
    return table->components().transform(component, transform(), *table, row);
  }
};

}  // namespace troupe::detail
