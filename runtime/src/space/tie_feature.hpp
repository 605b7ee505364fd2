#pragma once

#include <optional>

#include "actors/components/component_feature.hpp"
#include "core/hash.hpp"
#include "space/physics_scene.hpp"
#include "space/shape_mirror.hpp"

namespace troupe::detail {

/// A feature for a component that the physics layer solves as a `Tie`, which is a joint or a wheel. `Columns` lists its
/// state in `own()`.
template <class Columns, class Tie>
class TieFeature : public ComponentFeature<Columns>, public PhysicsScene::Supplier {
 public:
  bool isNeeded() const override { return ComponentFeature<Columns>::isNeeded(); }
  void restored() override {
    for (ShapeMirror<TieSlot>& mirror : mirrors_) mirror.distrustCopies();
  }

 protected:
  using Class = typename ComponentFeature<Columns>::Class;

  TieFeature(Actors& actors, PhysicsScene& physics)
      : ComponentFeature<Columns>(actors), dynamics_(&physics.join(*this)) {
    for (ActorTable& table : actors.tables()) {
      std::vector<std::size_t> components;
      std::vector<ColumnIndex> watched;
      for (const Class& each : this->classesOf({&table})) {
        components.push_back(each.component);
        std::ranges::copy(table.components().binder(each.component).props(), std::back_inserter(watched));
        std::ranges::copy(each.columns.own(), std::back_inserter(watched));
      }
      if (!components.empty()) mirrors_.emplace_back(table, std::move(components), watched).keepCopies();
    }
  }

  /// Is asked for at least each component that may have changed. It returns nothing for one that does not act, and
  /// wakes the bodies of one that has changed. To ask again must write nothing more.
  virtual std::optional<Tie> tieOf(Location actor, const Class& component) = 0;

  /// Keeps the digest of a component's rules, which is 0 without any. Returns whether it is another than before.
  template <class Rules>
  static bool noteRules(Location actor, Column<std::int64_t> column, const Rules* rules) {
    const std::int64_t digest = rules != nullptr ? storedDigest(hashBytes(rules, sizeof *rules)) : 0;
    if (actor.get(column) == digest) return false;
    actor.set(column, digest);
    return true;
  }

  void beforeSolving() override {
    const auto drop = [&](TieSlot slot) { dynamics_->remove<Tie>(slot); };
    const auto refresh = [&](Location actor, ShapeMirror<TieSlot>::Slots slots) {
      for (auto slot = slots.begin(); const Class& each : this->classesOf(actor)) {
        if (const std::optional<Tie> tie = tieOf(actor, each)) {
          dynamics_->put(*slot, *tie);
        } else if (*slot) {
          drop(*std::exchange(*slot, std::nullopt));
        }
        ++slot;
      }
    };
    for (ShapeMirror<TieSlot>& mirror : mirrors_) mirror.catchUp(drop, refresh);
  }

  const Dynamics& dynamics() const { return *dynamics_; }

 private:
  Dynamics* dynamics_;
  std::vector<ShapeMirror<TieSlot>> mirrors_;
};

}  // namespace troupe::detail
