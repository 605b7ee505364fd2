#pragma once

#include "actors/actor_table.hpp"
#include "state/encoder.hpp"

namespace troupe::detail {

/// Gives the actors of one table as a save has them. It keeps the last one, and changes only the fields that differ.
class ActorTaker {
 public:
  /// The table has at least one row.
  ActorTaker(ActorTable& table, const Encoder& encoder);
  ActorTaker(const ActorTaker&) = delete;
  ActorTaker& operator=(const ActorTaker&) = delete;
  ~ActorTaker() = default;

  bool isDone() const { return next_.row == next_.table->size(); }
  ActorId nextId() const { return next_.id(); }
  /// It lasts until the next call.
  const Value& take();

 private:
  /// Null for a field that is not saved.
  Value* findPlace(const Field& field);
  Value& placeOf(ColumnIndex column) { return *places_[static_cast<std::size_t>(column)]; }
  Value encode(ColumnIndex column) const { return encoder_->encode(*next_.table, column, next_.row); }
  bool differsFromRowBefore(ColumnIndex index) const;
  void takeComponents();

  Location next_;
  const Encoder* encoder_;
  Value value_;
  std::vector<Value*> places_;  ///< Within that, for each column.
};

}  // namespace troupe::detail
