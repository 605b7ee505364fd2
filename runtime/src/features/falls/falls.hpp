#pragma once

#include "actors/actors.hpp"
#include "actors/feature.hpp"

namespace troupe::detail {

/// Finds the actors that have come down below a height. It looks only at blocks that have changed, or had one.
class Falls final : public Feature {
 public:
  explicit Falls(Actors& actors);

  /// In spawn order. It lasts until the next call.
  std::span<const Actor> below(float height);

  /// It is placed there, and has not fallen.
  void placed(Location actor) override {
    actor.set(classes_[actor.table->index()].highWater, actor.get(ActorColumns::position).y);
  }

 private:
  struct Class {
    ActorTable* table;
    MarkReader reader;
    Column<float> highWater;  ///< An actor's height as it was placed, or as `below` found that it had risen.
  };

  void scan(const Class& each, Rows rows);

  Actors* actors_;
  std::vector<Class> classes_;
  std::optional<float> height_;  ///< Of the last call.
  std::vector<Actor> found_;
};

}  // namespace troupe::detail
