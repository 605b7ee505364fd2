#pragma once

#include <troupe/world/frame.hpp>

#include "actors/actors.hpp"
#include "actors/seats.hpp"

namespace troupe::detail {

/// The columns of one table that frames have.
class ReplicatedColumns {
 public:
  ReplicatedColumns(const Game& game, Table& table);

  void add(ColumnIndex column, Audience audience);
  bool empty() const { return columns_.empty(); }
  bool hasAnyForOwner() const;

  /// Brings the fields of the frame before up to date, which are none at first.
  void read(Row row, std::vector<FrameField>& fields) const;

  /// For a client world, with a mapping of some of the fields. `check` throws an InputError unless `write` can take it.
  void check(const Value& fields) const;
  void write(Row row, const Value& fields) const;
  /// Gives each its default.
  void reset(Row row) const;

 private:
  const Game* game_;
  Table* table_;
  std::vector<std::pair<ColumnIndex, Audience>> columns_;
};

/// Those of all tables.
class ReplicatedFields {
 public:
  ReplicatedFields(const Game& game, Actors& actors, Globals& allGlobals, Seats& seats);

  const ReplicatedColumns& of(const ActorTable& table) const { return classes_[table.index()]; }
  /// Brings the fields and the owner of the frame before up to date.
  void read(Location actor, FrameActor& shown) const;

  ReplicatedColumns globals;
  ReplicatedColumns seatState;

 private:
  std::optional<Seat> seatHolding(ActorId actor) const;

  const Seats* seats_;
  std::vector<ReplicatedColumns> classes_;
};

}  // namespace troupe::detail
