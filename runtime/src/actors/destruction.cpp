#include "actors/destruction.hpp"

#include <algorithm>
#include <cstring>

namespace troupe::detail {

void Destruction::step(Phase /*phase*/) {
  gone_.clear();
  // The hooks of one round may destroy more actors, which make the next.
  for (lifecycle_->takeEndings(round_); !round_.empty(); lifecycle_->takeEndings(round_)) {
    for (const Lifecycle::Ending& ending : round_) endPlay(ending);
  }
  if (gone_.empty()) return;
  std::ranges::sort(gone_);
  features_->release(gone_);
}

void Destruction::endPlay(const Lifecycle::Ending& ending) {
  const Location actor = actors_->locate(ending.actor);
  const Name reason = actor.table->lexicon().name(ending.reason);
  features_->ending(actor);
  if (Event* logged = events_->add(event::endPlay, actor)) logged->reason = reason;
  hooks_->callEndPlay(actor, reason);
  signals_->relay(actor, event::endPlay);
  gone_.push_back(ending.actor);
}

void Removal::step(Phase /*phase*/) {
  for (ActorTable* table : actors_->used()) {
    if (table->allowance.ending > 0) closeGaps(*table);
  }
}

void Removal::closeGaps(ActorTable& table) {
  const auto stages = table.array(ActorColumns::stage);
  gaps_.clear();
  for (Row row = 0; gaps_.size() < table.allowance.ending; ++row) {
    const void* next = std::memchr(&stages[row], static_cast<int>(Stage::ending), stages.size() - row);
    row = static_cast<Row>(static_cast<const Stage*>(next) - stages.data());
    gaps_.push_back(row);
  }
  table.remove(gaps_, *workers_);
  if (table.blockCount() > 1) state_->digestAgain(table, *workers_);  // While the rows that moved are in the cache.
  table.allowance.ending = 0;
  table.rearranged();
}

}  // namespace troupe::detail
