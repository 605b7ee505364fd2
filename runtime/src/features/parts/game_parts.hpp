#pragma once

#include <troupe/parts/inventory.hpp>

#include "actors/actors.hpp"
#include "actors/event_log.hpp"
#include "actors/feature.hpp"
#include "actors/hooks/hook_calls.hpp"
#include "actors/timeline.hpp"
#include "parts/damage_ledger.hpp"

namespace troupe::detail {

/// The host of every part in a world, through which the part's hooks find that world.
struct WorldPartHost : PartHost {
  HookCalls* hooks = nullptr;
  ClientContext* client = nullptr;
  const Table* gameParts = nullptr;

  /// Otherwise it is an actor's.
  bool isOfGame(const PartSite& site) const { return site.table == gameParts; }
};

/// A world's actors as its parts reach them.
class PartActors final : public ActorAccess {
 public:
  PartActors(Actors& actors, bool writable) : actors_(&actors), writable_(writable) {}

  bool alive(ActorId actor) const override { return static_cast<bool>(actors_->living(actor)); }
  Transform transform(ActorId actor) const override { return actors_->living(actor).actor().transform(); }
  void setTransform(ActorId actor, const Transform& transform) override;

 private:
  Actors* actors_;
  bool writable_;
};

/// The parts of the game file, with the Inventory and the Damage that every world has: one row, and a column for each.
class GameParts final : public Feature {
 public:
  GameParts(State& state, const Game& game, const Timeline& timeline, Actors& actors, EventLog& events,
            HookCalls& hooks, ClientContext& client);

  /// Gives the parts what Damage works on, which is built on top of them.
  void useLedger(WorldLedger& ledger) { hookHost_.damage = readerHost_.damage = clientHost_.damage = &ledger; }

  /// The columns that a game's table has. Those of its game file come first, where their keys expect them.
  static std::vector<Field> fieldsOf(const Game& game);

  void start() override { table.appendInitial(); }
  void restored() override;

  /// Steps those that are due in this phase, in their declared order.
  void step(Phase phase) override;
  bool isNeeded() const override { return !schedule_.empty(); }
  /// Gives the time to every Turns. Returns false if there is none.
  bool elapse(float seconds);

  /// Handles to parts may outlive their hook, and can then only read.
  void allow(Access access) { hookHost_.writable = access == Access::write; }
  /// For hooks, or else only to be read.
  PartSite site(ColumnIndex column, bool writable = true);
  /// Of a part that is an actor's field.
  PartSite siteOf(Location actor, ColumnIndex column) const { return {actor.table, column, actor.row, &hookHost_}; }

  PartSite inventory(bool writable = true) { return site(inventory_, writable); }
  Damage damage() { return Damage(site(damage_)); }

  Table table;

 private:
  HookCalls* hooks_;
  PartActors hookActors_;
  PartActors clientActors_;
  WorldPartHost hookHost_;
  WorldPartHost readerHost_;
  WorldPartHost clientHost_;
  ColumnIndex inventory_;
  ColumnIndex damage_;
  std::vector<std::pair<Phase, ColumnIndex>> schedule_;
};

}  // namespace troupe::detail
