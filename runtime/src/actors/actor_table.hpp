#pragma once

#include <troupe/world/game.hpp>

#include "actors/components/components.hpp"

namespace troupe::detail {

/// What features need to know of each other's actors that move by their velocity. The one that moves them fills it in.
struct SelfMotion {
  /// Where an actor was in the last `bodies` phase. If `digest` is 0, it had no body then and they mean nothing.
  struct LastPose {
    Column<Vec3> position;
    Column<Quat> rotation;
    Column<std::int64_t> digest;
  };

  struct Rigid {
    Column<Vec3> angularVelocity;
    Column<bool> kinematic;  ///< Whether a hook has made it so for now.
    Column<std::int32_t> restSteps;
  };

  struct Walker {
    Column<Vec3> carried;  ///< The velocity that it has from its ground, or with which it has just struck that.
    Column<float> weight;  ///< On a dynamic body, the scale of its gravity. Anywhere else, 0.
    Column<float> mass;    ///< With which it bears on that body.
  };

  Mover mover = Mover::none;
  std::optional<Column<MotionModifiers>> modifiers;  ///< Of any mover.
  std::optional<Rigid> rigid;                        ///< Of a class whose root is `dynamic`.
  std::optional<Walker> walker;                      ///< Of a character.
  std::optional<LastPose> lastPose;                  ///< Of an actor with kinematic bodies.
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
  ActorTable(const Game& game, const Game::Class& actorClass, const WorldLink& world, Lexicon& lexicon);

  const ClassDefinition& definition() const { return info().definition(); }
  /// The name that files use for the class.
  Name className() const { return className_; }
  /// Its place among the game's classes.
  std::uint32_t index() const { return index_; }
  const Components& components() const { return components_; }
  Components& components() { return components_; }
  /// The props that a spawn must give.
  std::span<const ColumnIndex> required() const { return required_; }

  /// Adds state of a feature's, as that is constructed. The name has a dot, which no field of a class can have.
  ColumnIndex addState(std::string name, Type type, Value initial = {}, std::vector<std::string> renamedFrom = {}) {
    return addField(
        {std::move(name), std::move(type), std::move(initial), Section::runtime, {}, std::move(renamedFrom)});
  }

  bool full() const { return allowance.spawned >= allowance.room; }
  /// Makes room for so many more placed actors, and for all that can be spawned.
  void reserveFor(Row placed, Row room) { reserve(size() + placed + room - std::min(room, allowance.spawned)); }

  Allowance allowance;
  SelfMotion motion;

 private:
  Name className_;
  std::uint32_t index_;
  Components components_;
  std::vector<ColumnIndex> required_;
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
  template <class AnySetting>
  auto get(const AnySetting& setting) const -> decltype(setting.of(*table, row)) {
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
    return component == 0 ? transform() : table->components().transform(component, transform(), *table, row);
  }
};

/// Whether it is a dynamic body now.
inline bool isDynamic(Location actor) {
  const auto& rigid = actor.table->motion.rigid;
  return rigid && !actor.get(rigid->kinematic);
}

}  // namespace troupe::detail
