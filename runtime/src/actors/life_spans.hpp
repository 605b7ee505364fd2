#pragma once

#include "actors/actors.hpp"
#include "actors/due_steps.hpp"
#include "actors/timeline.hpp"

namespace troupe::detail {

/// Destroys the actors whose life span is over.
class LifeSpans final : public Feature {
 public:
  LifeSpans(const Timeline& timeline, Actors& actors)
      : Feature({Phase::lifeSpans}), timeline_(&timeline), due_(actors) {
    for (ActorTable& table : actors.tables()) due_.watch(table, ActorColumns::lastStep);
  }

  void step(Phase /*phase*/) override {
    for (const DueSteps::Due& due : due_.find(timeline_->now())) due.actor.actor().destroy("lifeSpan");
  }

 private:
  const Timeline* timeline_;
  DueSteps due_;
};

}  // namespace troupe::detail
