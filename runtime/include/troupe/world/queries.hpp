#pragma once

#include <iterator>
#include <troupe/parts/inventory.hpp>
#include <troupe/world/actor.hpp>
#include <troupe/world/data_tables.hpp>
#include <troupe/world/phase.hpp>

namespace troupe {

class Game;
class Scene;

namespace detail {

class Actors;
class ActorTable;

/// Walks several tables at once, in spawn order. It borrows its memory from the world, so it does not allocate.
class ActorCursor {
 public:
  /// The next row of one table.
  struct Head {
    ActorTable* table;
    Row row;
    ActorId id;
  };

  /// What to visit. Actors that are spawned after the cursor was made are left out.
  struct Selection {
    const ClassInfo* base = nullptr;
    std::optional<NameId> tag = {};
    ActorId from = {};
    bool onlyTicking = false;
    bool onlyMovers = false;
  };

  ActorCursor(Actors& actors, const Selection& selection);
  ActorCursor(const ActorCursor&) = delete;
  ActorCursor& operator=(const ActorCursor&) = delete;
  ~ActorCursor();

  /// The next living actor, or a null handle at the end.
  Actor next();
  /// How many are still to come. It uses them up.
  std::size_t count();

 private:
  bool seek(Head& head) const;

  Actors* actors_;
  std::optional<NameId> tag_;
  ActorId limit_;
  std::vector<Head> heads_;
};

/// Walks one actor's overlaps.
class OverlapCursor {
 public:
  OverlapCursor(Simulation& simulation, ActorId actor) : simulation_(&simulation), actor_(actor) {}

  /// The next living actor, or a null handle at the end.
  Actor next();

 private:
  Simulation* simulation_;
  ActorId actor_;
  ActorId last_;
};

/// Walks the volumes that hold a point, or the interactables that have it in range.
class PointCursor {
 public:
  struct Search {
    Vec3 point;
    bool volumes = false;
    const ClassInfo* base = nullptr;  ///< Of those volumes.
  };

  PointCursor(Simulation& simulation, const Search& search) : simulation_(&simulation), search_(search) {}

  /// The next playing actor, or a null handle at the end.
  Actor next();

 private:
  Simulation* simulation_;
  Search search_;
  ActorId last_;
};

/// A range over what a cursor yields, as handles of class `C`.
template <class C, class Cursor>
class CursorRange {
 public:
  class Iterator {
   public:
    using value_type = C;
    using difference_type = std::ptrdiff_t;

    explicit Iterator(Cursor& cursor) : cursor_(&cursor), actor_(cursor.next()) {}

    C operator*() const {
      if constexpr (std::is_base_of_v<Actor, C>) {
        return actor_.template as<C>();
      } else {
        return C(actor_);
      }
    }
    Iterator& operator++() { return *this = Iterator(*cursor_); }
    void operator++(int) { ++*this; }
    bool operator==(std::default_sentinel_t /*end*/) const { return !actor_.id(); }

   private:
    Cursor* cursor_;
    Actor actor_;
  };

  template <class Source, class What>
  CursorRange(Source& source, const What& what) : cursor_(source, what) {}

  Iterator begin() { return Iterator(cursor_); }
  std::default_sentinel_t end() const { return {}; }

  /// The first actor, or a null handle.
  C first() { return *begin(); }
  /// How many there are.
  std::size_t count() {
    if constexpr (requires { cursor_.count(); }) return cursor_.count();
    std::size_t total = 0;
    while (cursor_.next().id()) ++total;
    return total;
  }

 private:
  Cursor cursor_;
};

}  // namespace detail

/// Living actors in spawn order, to be walked once and within one step. Spawning and destroying on the way is safe:
/// new actors and destroyed ones are not visited.
template <class C = Actor>
class Query : public detail::CursorRange<C, detail::ActorCursor> {
 public:
  using detail::CursorRange<C, detail::ActorCursor>::CursorRange;
};

/// What `Actor::overlaps` returns, to be walked like a Query.
class Overlaps : public detail::CursorRange<Actor, detail::OverlapCursor> {
 public:
  using CursorRange::CursorRange;
};

/// What `volumesAt` and `interactablesAt` return, to be walked like a Query.
template <class C = Actor>
class PointQuery : public detail::CursorRange<C, detail::PointCursor> {
 public:
  using detail::CursorRange<C, detail::PointCursor>::CursorRange;
};

/// What both hooks and hosts can ask of a world. Asking allocates nothing and changes no hash.
class Queries {
 public:
  /// The game that is played, and what this world is for.
  const Game& game() const;
  Role role() const;

  /// The step that is running or, between steps, the last that ran.
  Step now() const;
  /// Steps in a second, and the length of one in seconds.
  int stepRate() const { return stepRate_; }
  float dt() const { return dt_; }
  /// A duration in whole steps, as timers count it.
  std::int64_t steps(float seconds) const { return secondsToSteps(seconds, stepRate_); }

  /// The living actor with this id or name. A null handle if there is none, or if it is not a `C`.
  template <class C = Actor>
  C find(ActorId id) const {
    return lookUp(id).template as<C>();
  }
  template <class C = Actor>
  C named(Name name) const {
    return lookUp(name).template as<C>();
  }

  /// Every actor.
  Query<> all() const { return select<Actor>({}); }
  /// The actors of a class and its subclasses.
  template <class C>
  Query<C> ofClass() const {
    return select<C>({.base = &C::classInfo()});
  }
  Query<> ofClass(const ClassInfo& base) const { return select<Actor>({.base = &base}); }
  /// The actors that have a tag.
  Query<> withTag(Name tag) const { return select<Actor>({.tag = tag.id()}); }

  /// The dynamic bodies, characters and projectiles.
  Query<> movers() const { return select<Actor>({.onlyMovers = true}); }

  /// The playing volumes of a class that hold a point, whatever their layers.
  template <class C = Actor>
  PointQuery<C> volumesAt(Vec3 point) const {
    detail::PointCursor::Search search{.point = point, .volumes = true};
    if constexpr (!std::is_same_v<C, Actor>) search.base = &C::classInfo();
    return {*simulation_, search};
  }
  /// The playing actors whose `interactable` has a point within its range.
  PointQuery<> interactablesAt(Vec3 point) const { return {*simulation_, detail::PointCursor::Search{point}}; }

  /// Ray casts, sweeps and other questions about space.
  Scene scene() const;

  /// The class with this name, or null.
  const ClassInfo* actorClass(Name name) const;

  /// The seats that have joined, in order.
  List<Seat, maxSeats> seats() const;
  bool hasJoined(Seat seat) const;
  /// The living actor that a seat possesses. A null handle if there is none, or if it is not a `C`.
  template <class C = Actor>
  C pawn(Seat seat) const {
    return find<C>(pawnId(seat));
  }
  /// The seat that possesses an actor, if any does.
  std::optional<Seat> seatOf(ActorId actor) const;

  /// A seat's input, which keeps its value until it is changed. All is zero for a seat that has not joined.
  template <class T>
  T input(Seat seat, Input<T> key) const {
    return hasJoined(seat) ? inputs().get(Column<T>(key.column), rowOf(seat)) : T{};
  }
  /// The same for a button by its name, as a prop holds it. Throws if the game has no such button.
  Button button(Seat seat, Name name) const;
  /// The actor that a seat looks through; a null handle while its view follows its pawn.
  Actor camera(Seat seat) const;

  /// A row of a data table. Throws if the table has none of that name.
  template <class T>
  typename T::Row row(RowName<T> name) const {
    return dataTables().row(name);
  }

  /// One of the game's globals.
  template <class T>
  T get(Global<T> key) const {
    return globals(key.module).get(Column<T>(key.column), 0);
  }
  /// A field of a seat. Throws if the seat has not joined.
  template <class T>
  T get(Seat seat, SeatField<T> key) const {
    return seatFields(key.module).get(Column<T>(key.column), rowOf(seat));
  }

  /// A part that the game file declares, and the inventory that every world has, to be read: changing them throws.
  template <class P>
  P part(PartKey<P> key) const {
    return P(partSite(key.column, false));
  }
  Inventory inventory() const { return Inventory(inventorySite(false)); }

 protected:
  Queries(detail::Simulation& simulation, int stepRate)
      : simulation_(&simulation), stepRate_(stepRate), dt_(1 / static_cast<float>(stepRate)) {}

  detail::Simulation& simulation() const { return *simulation_; }
  detail::Table& globals(detail::Module module) const;
  detail::Table& seatFields(detail::Module module) const;
  detail::PartSite partSite(detail::ColumnIndex column, bool writable) const;
  detail::PartSite inventorySite(bool writable) const;
  /// Throws if the seat has not joined.
  detail::Row rowOf(Seat seat) const;

  template <class C>
  Query<C> select(const detail::ActorCursor::Selection& selection) const {
    return {actors(), selection};
  }

 private:
  const detail::DataTables& dataTables() const;
  const detail::Table& inputs() const;
  ActorId pawnId(Seat seat) const;
  detail::Actors& actors() const;
  Actor lookUp(ActorId id) const;
  Actor lookUp(Name name) const;

  detail::Simulation* simulation_;
  int stepRate_;
  float dt_;
};

}  // namespace troupe
