#pragma once

#include <deque>
#include <troupe/world/event.hpp>
#include <unordered_map>

#include "actors/actor_table.hpp"
#include "actors/feature.hpp"
#include "core/name_map.hpp"
#include "state/encoder.hpp"
#include "state/records.hpp"
#include "state/state.hpp"

namespace troupe::detail {

/// The table of each class, and the ways to find an actor in them.
class Actors final : public Feature {
 public:
  Actors(const Game& game, const WorldLink& world, State& state);

  /// In the order of the game's classes.
  std::deque<ActorTable>& tables() { return tables_; }
  const std::deque<ActorTable>& tables() const { return tables_; }
  /// Those that have ever had a row, in the same order. It holds until an actor is added.
  std::span<ActorTable* const> used() {
    if (tablesListed_ != state_->tablesUsed()) listUsed();
    return used_;
  }
  /// Throws if the class is not one of the game's.
  ActorTable& tableOf(const ClassInfo& info) const;
  /// Those of a class and its subclasses; without a class, all.
  std::span<ActorTable* const> tablesOf(const ClassInfo* base) const;
  /// By its name or an earlier one; null if there is no such class.
  ActorTable* tableNamed(Name className) const { return tablesByName_.at(className.id()); }

  Lexicon& lexicon() const { return ids_.lexicon(); }

  ActorId nextId() const { return ids_[0].next; }
  /// No earlier actor is waiting to begin play.
  ActorId firstStarting() const { return ids_[0].firstStarting; }
  void setFirstStarting(ActorId id);

  /// Adds a row with the class's defaults and the next id. The name must be free.
  Location add(ActorTable& table, Name name);
  /// Undoes the latest `add`.
  void removeLast(Location actor);
  /// For a client world, whose ids are the authority's: the same with any id that is free. Later rows move.
  Location insert(ActorTable& table, Name name, ActorId id);

  /// Makes the name of an actor that is ending free for another.
  void freeName(Location actor);

  /// Makes it quick to locate, until its row moves.
  void remember(Location actor) { hintOf(actor.id()) = {actor.table->index(), actor.row}; }

  /// Finds an actor that is alive or ending.
  Location locate(ActorId id);
  /// These find only a living one.
  Location living(ActorId id);
  Location named(Name name);
  /// By its name, as `Class#id` or as `#id`.
  Location labelled(std::string_view label);

  /// Of an actor that is gone, it has only the id.
  ActorLabel labelOf(ActorId id);
  /// How a save refers to an actor: by name only while it lives, since another may then take the name.
  std::string referenceTo(ActorId id);
  /// One that refers to actors in that way.
  Encoder encoder() {
    return {lexicon(), [this](ActorId id) { return referenceTo(id); }};
  }

  /// Hands the tables to the state, now that they have all their columns.
  void prepare() override;
  void start() override;
  void restored() override;
  std::string_view findFault() override;

  /// Memory that cursors take and give back.
  std::vector<std::vector<ActorCursor::Head>> spareHeads;

 private:
  struct Ids {
    ActorId next;
    ActorId firstStarting;
  };

  /// Where an actor was last seen. It is checked before use, so nothing has to keep it up to date.
  struct Hint {
    std::uint32_t table = 0;
    Row row = 0;
  };

  NameMap<ActorId>& names();
  Hint& hintOf(ActorId id) { return hints_[id.value & (hints_.size() - 1)]; }
  void fitHints();
  void listUsed();

  State* state_;
  std::deque<ActorTable> tables_;
  std::vector<ActorTable*> tablesByIndex_;
  std::vector<ActorTable*> used_;
  std::uint32_t tablesListed_ = 0;  ///< How many the state had used when that was made.
  std::unordered_map<const ClassInfo*, ActorTable*> tablesByClass_;
  std::unordered_map<const ClassInfo*, std::vector<ActorTable*>> tablesByBase_;
  NameMap<ActorTable*> tablesByName_;
  Records<Ids> ids_;
  std::vector<Hint> hints_ = std::vector<Hint>(64);  ///< By the low bits of the id.
  std::size_t rowsAtMost_ = 0;  ///< Over all tables. Removals are counted only when the hints seem too few.
  NameMap<ActorId> names_;
  bool namesAreStale_ = false;
};

ActorLabel labelOf(Location actor);

}  // namespace troupe::detail
