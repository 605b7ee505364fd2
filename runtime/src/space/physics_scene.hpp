#pragma once

#include <vector>

#include "actors/feature.hpp"
#include "physics/contacts/contact.hpp"
#include "physics/dynamics.hpp"
#include "state/state.hpp"

namespace troupe::detail {

/// The world's rigid bodies as the physics layer has them, and the step that moves them. Features keep it up to date.
class PhysicsScene final : public Feature {
 public:
  class Supplier {
   public:
    virtual ~Supplier() = default;
    /// As of a Feature.
    virtual bool isNeeded() const = 0;
    /// Hands over what has changed.
    virtual void beforeSolving() = 0;
    /// Stores what the step has made of that.
    virtual void afterSolving() = 0;
  };

  PhysicsScene(State& state, const Game& game)
      : Feature({Phase::bodies}),
        contacts_(state.lexicon()),
        dynamics_(contacts_, game.gravity(), 1 / static_cast<float>(game.stepRate()), game.workers) {
    state.add(contacts_.awake);
    state.add(contacts_.resting);
  }

  /// Of two suppliers, the earlier is nearer to the step on both sides: it sees what the later has written before it,
  /// and the later sees what the earlier has stored after it.
  Dynamics& join(Supplier& supplier) {
    suppliers_.push_back(&supplier);
    return dynamics_;
  }

  const Dynamics& dynamics() const { return dynamics_; }

  /// Where shapes pressed on each other in the last step, each with its normal; those that are awake come first.
  std::vector<std::pair<Vec3, Vec3>> pressingPoints(std::size_t most) const;

  void step(Phase /*phase*/) override {
    for (std::size_t left = suppliers_.size(); left > 0; --left) suppliers_[left - 1]->beforeSolving();
    dynamics_.step();
    for (Supplier* supplier : suppliers_) supplier->afterSolving();
  }

  bool isNeeded() const override {
    return contacts_.awake.wasUsed() || contacts_.resting.wasUsed() ||
           std::ranges::any_of(suppliers_, &Supplier::isNeeded);
  }
  void restored() override { dynamics_.restored(); }
  std::string_view findFault() override { return contacts_.findFault(); }

 private:
  ContactTables contacts_;
  Dynamics dynamics_;
  std::vector<Supplier*> suppliers_;
};

}  // namespace troupe::detail
